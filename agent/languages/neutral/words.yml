# With no words of ours, buttons are picked by title or number, and a request ends in "?".
{}
