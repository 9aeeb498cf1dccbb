# A task that branches is a flow. To try this one, take the "# " off the lines below.
#
# flows:
#   party:
#     name: plan a party
#     description: I'd like to celebrate a birthday with a big group
#     steps:
#       - collect: guests
#         next:
#           - if: slots.guests > 6
#             then:
#               - action: utter_private_room
#           - else:
#               - collect: area
#               - action: utter_booked
#
# responses:
#   utter_private_room:
#     - text: "The private room is yours, for {guests}."
