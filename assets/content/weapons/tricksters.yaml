weapons:
  - id: pirate
    name: Pirate
    emoji: 🪝
    points: 90
    face: 🦜
    says: Fights with a hook in one hand and a gun in the other, and both keep improving.
    offhand: gun
    stats: { size: 13, reach: 27, damage: 1, slash: 1, fireRate: 1, trigger: 1, rest: 3.2 }
    grows: { stat: slash, label: Slash }
    shows: [{ stat: fireRate, label: Fire rate }]
    caps: { reach: 120, width: 40 }
    royaleHealth: { small: 92, large: 106 }
    tune:
      reach: { weak: 20, strong: 40, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: slash / 2]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: slash, add: 1 }
                - change: { stat: reach, add: 4 }
                - change: { stat: width, add: 2 }

  - id: glove
    name: Sticky Glove
    emoji: 🧤
    points: -90
    face: 🦝
    delivery: blunt
    says: Slaps with more and more hands, and at full charge takes its enemy's weapon for a moment.
    arms: hands
    ultimate: Heist
    stats: { size: 13, reach: 24, width: 10, damage: 1, hands: 1, rest: 3 }
    grows: { stat: damage, label: Slap }
    shows: [{ stat: hands, label: Hands }]
    caps: { reach: 90, width: 30 }
    royaleHealth: { small: 100, large: 110 }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + damage / 5]
      - when: ultimate
        do: [change: { stat: hands, add: 1 }, steal: { seconds: 1 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: damage, add: 1 }
                - change: { stat: width, add: 1 }
                - change: { stat: reach, add: 3 }
          - charge: 34

  - id: polaroid
    name: Polaroid
    emoji: 📷
    face: 🤳
    delivery: fired
    says: Dazzles with an ever wider flash, and at full charge fights with a copy of its enemy's weapon.
    ultimate: Snapshot
    stats: { size: 13, reach: 16, width: 10, damage: 1, flash: 50, reload: 1.25, rest: 2.7 }
    grows: { stat: flash, label: Flash }
    royaleHealth: { small: 102, large: 112 }
    tune:
      reload: { weak: 2.1, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - area:
              radius: flash
              tint: white
              emoji: 📸
              do: [damage: damage + (flash - 45) / 5]
      - when: ultimate
        do: [steal: { how: copy, seconds: 3 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt: { chance: 0.125, times: 7, do: [change: { stat: flash, add: 4 }] }
          - charge: 25

  - id: masque
    name: Masque
    emoji: 🎭
    face: 🥸
    delivery: magic
    says: Leaves a trail of hungry masks, and at full charge swaps weapons with its enemy.
    ultimate: Switch
    stats: { size: 13, reach: 28, width: 10, damage: 2, troupe: 1, reload: 2.45, rest: 3.7 }
    grows: { stat: troupe, label: Troupe }
    royaleHealth: { small: 110, large: 118 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: mask
              emoji: 🎭
              size: 6
              speed: 0
              count: troupe
              stagger: 0.08
              pierce: 9
              ghostly: true
              seconds: 0.7
              rules:
                - when: death
                  do: [shoot: { emoji: 🎭, size: 6, damage: 3, aim: target, speed: 320 }]
      - when: ultimate
        do: [steal: { how: swap, seconds: 2 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt: { chance: 0.125, times: 7, do: [change: { stat: troupe, add: 1 }] }
          - charge: 25

  - id: lasso
    name: Lasso
    emoji: 🪢
    face: 🐮
    delivery: thrown
    says: More and more stakes fly from the walls. Each that hits ties its victim with a rope that burns.
    stats: { size: 13, reach: 26, damage: 2, ropes: 1, reload: 2.8, rest: 3.3 }
    grows: { stat: ropes, label: Knots }
    royaleHealth: { small: 108, large: 118 }
    tune:
      reload: { weak: 4, strong: 1.4, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: stake
              emoji: 📍
              at: any-wall
              aim: target
              size: 4
              count: 1 + ropes * 0.75
              speed: 450
              ghostly: true
              rules:
                - when: touch
                  do:
                    - line:
                        name: rope
                        start: any-wall
                        end: target
                        leash: 160
                        style: thread
                        tint: brown
                        seconds: 1.5
                        rules:
                          - when: { every: 0.5 }
                            do: [{ damage: 2, to: occupants }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: ropes, add: 1 }] }]
