version: "3.1"

nlu:
  - lookup: stop
    table: {path: "{gtfs}", file: stops.txt, column: stop_name}
  - lookup: route
    table: {path: "{gtfs}", file: routes.txt, column: [route_short_name, route_long_name]}
  - lookup: timing
    examples: |
      - first
      - last
  - synonym: first
    examples: |
      - earliest
  - synonym: last
    examples: |
      - latest
      - final
