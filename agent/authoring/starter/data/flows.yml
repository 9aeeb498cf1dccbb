# yaml-language-server: $schema=../pack.schema.json
# A task that branches, or goes on after an action, is a flow. It needs no examples.

flows:
  order_cake:
    name: order a birthday cake
    description: have a cake baked for a celebration
    steps:
      - collect: slices # Asks with utter_ask_slices, unless the user has said already.
        next:
          - if: slots.slices > 20
            then:
              - action: utter_ring_us
          - else:
              - collect: greeting
                description: the words to write on the cake
              - action: utter_cake_ordered
