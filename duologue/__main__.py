from duologue.agent.cli.main import main

main()
