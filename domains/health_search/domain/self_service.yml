version: "3.1"

# The addresses are samples: put your own site's in their place.

intents:
  - account_management:
      label: manage your account
      actions: [utter_account_management]
  - medical_records:
      label: see your medical records
      actions: [utter_medical_records]
  - cost_coverage_benefits:
      label: check costs, coverage or bills
      actions: [utter_cost_coverage_benefits]
  - appointments:
      label: book or change an appointment
      actions: [utter_appointments]
  - communication:
      label: message your care team
      actions: [utter_communication]
  - health_plans:
      label: look at health plans
      actions: [utter_health_plans]
  - health_programs:
      label: find a class or a program
      actions: [utter_health_programs]
  - customer_support:
      label: contact member services
      actions: [utter_customer_support]
  - careers:
      label: look at jobs
      actions: [utter_careers]

responses:
  utter_account_management:
    - text: |-
        Your account
        Choose what you need.
        Sign in or register: https://example.com/account
        Reset your password: https://example.com/account/password
        Change your details: https://example.com/account/profile
        Get your member card: https://example.com/account/card
      custom:
        widget: account_management
        title: Your account
        text: Choose what you need.
        links:
          - {title: Sign in or register, url: "https://example.com/account"}
          - {title: Reset your password, url: "https://example.com/account/password"}
          - {title: Change your details, url: "https://example.com/account/profile"}
          - {title: Get your member card, url: "https://example.com/account/card"}
  utter_medical_records:
    - text: |-
        Your medical records
        Choose what you need.
        Test results: https://example.com/records/results
        Visit summaries: https://example.com/records/visits
        Immunizations: https://example.com/records/immunizations
        Request a copy: https://example.com/records/request
      custom:
        widget: medical_records
        title: Your medical records
        text: Choose what you need.
        links:
          - {title: Test results, url: "https://example.com/records/results"}
          - {title: Visit summaries, url: "https://example.com/records/visits"}
          - {title: Immunizations, url: "https://example.com/records/immunizations"}
          - {title: Request a copy, url: "https://example.com/records/request"}
  utter_cost_coverage_benefits:
    - text: |-
        Costs, coverage and benefits
        See what you owe and what your plan pays for.
        Pay a bill: https://example.com/billing/pay
        What your plan covers: https://example.com/benefits
        Claims: https://example.com/billing/claims
        Estimate a cost: https://example.com/billing/estimate
      custom:
        widget: cost_coverage_benefits
        title: Costs, coverage and benefits
        text: See what you owe and what your plan pays for.
        links: &cost_links
          - {title: Pay a bill, url: "https://example.com/billing/pay"}
          - {title: What your plan covers, url: "https://example.com/benefits"}
          - {title: Claims, url: "https://example.com/billing/claims"}
          - {title: Estimate a cost, url: "https://example.com/billing/estimate"}
    - condition: [{type: slot, name: expertise_technical, value: true}]
      text: |-
        Costs, coverage and benefits
        Deductible, coinsurance and prior authorization status are under your benefits.
        Pay a bill: https://example.com/billing/pay
        What your plan covers: https://example.com/benefits
        Claims: https://example.com/billing/claims
        Estimate a cost: https://example.com/billing/estimate
      custom:
        widget: cost_coverage_benefits
        title: Costs, coverage and benefits
        text: Deductible, coinsurance and prior authorization status are under your benefits.
        links: *cost_links
  utter_appointments:
    - text: |-
        Appointments
        Choose what you need.
        Book an appointment: https://example.com/appointments/new
        Change or cancel one: https://example.com/appointments
        Start a video visit: https://example.com/appointments/video
      custom:
        widget: appointments
        title: Appointments
        text: Choose what you need.
        links:
          - {title: Book an appointment, url: "https://example.com/appointments/new"}
          - {title: Change or cancel one, url: "https://example.com/appointments"}
          - {title: Start a video visit, url: "https://example.com/appointments/video"}
  utter_communication:
    - text: |-
        Messages
        Choose what you need.
        Your inbox: https://example.com/messages
        Write to your care team: https://example.com/messages/new
        Ask for a refill: https://example.com/messages/refill
      custom:
        widget: communication
        title: Messages
        text: Choose what you need.
        links:
          - {title: Your inbox, url: "https://example.com/messages"}
          - {title: Write to your care team, url: "https://example.com/messages/new"}
          - {title: Ask for a refill, url: "https://example.com/messages/refill"}
  utter_health_plans:
    - text: |-
        Health plans
        Choose what you need.
        Compare plans: https://example.com/plans
        Enroll or change plan: https://example.com/plans/enroll
        Medicare and Medicaid: https://example.com/plans/public
      custom:
        widget: health_plans
        title: Health plans
        text: Choose what you need.
        links:
          - {title: Compare plans, url: "https://example.com/plans"}
          - {title: Enroll or change plan, url: "https://example.com/plans/enroll"}
          - {title: Medicare and Medicaid, url: "https://example.com/plans/public"}
  utter_health_programs:
    - text: |-
        Health programs and classes
        Choose what you need.
        Find a class: https://example.com/classes
        Coaching and wellness programs: https://example.com/programs
        Support groups: https://example.com/programs/groups
      custom:
        widget: health_programs
        title: Health programs and classes
        text: Choose what you need.
        links:
          - {title: Find a class, url: "https://example.com/classes"}
          - {title: Coaching and wellness programs, url: "https://example.com/programs"}
          - {title: Support groups, url: "https://example.com/programs/groups"}
  utter_customer_support:
    - text: |-
        Member services
        Choose what you need.
        Contact us: https://example.com/support
        Make a complaint: https://example.com/support/complaints
        Help with the website or app: https://example.com/support/technical
      custom:
        widget: customer_support
        title: Member services
        text: Choose what you need.
        links:
          - {title: Contact us, url: "https://example.com/support"}
          - {title: Make a complaint, url: "https://example.com/support/complaints"}
          - {title: Help with the website or app, url: "https://example.com/support/technical"}
  utter_careers:
    - text: |-
        Careers
        Choose what you need.
        Open positions: https://example.com/careers
        Internships and volunteering: https://example.com/careers/students
      custom:
        widget: careers
        title: Careers
        text: Choose what you need.
        links:
          - {title: Open positions, url: "https://example.com/careers"}
          - {title: Internships and volunteering, url: "https://example.com/careers/students"}
