format: 1

statuses:
  - id: sticky
    name: Sticky
    emoji: 🍯
    tint: yellow
    seconds: 2
    grants:
      pace: { times: 0.6 }

weapons:
  - id: baguette
    name: Baguette
    emoji: 🥖
    points: 315
    face: 😋
    delivery: blunt
    stats: { reach: 24, damage: 4, crumbs: 1 }
    grows: { stat: crumbs, label: Crumbs }
    rules:
      - when: touch
        do:
          - damage: damage
          - change: { stat: crumbs, add: 1 }
      - when: parry
        if: { cooldown: 1 }
        do:
          - shoot:
              name: crumb
              tint: brown
              count: crumbs
              damage: 2
              aim: target
              spread: 50

items:
  - id: honey-pot
    name: Honey pot
    emoji: 🍯
    rules:
      - when: hit
        if: { chance: 0.25 * stacks }
        do:
          - status: { id: sticky }
