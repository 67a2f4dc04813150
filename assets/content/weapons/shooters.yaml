weapons:
  - id: bow
    name: Bow
    emoji: 🏹
    points: 225
    face: 🧝
    delivery: drawn
    says: Two arrows become dozens, loosed in a stream as it turns.
    stats: { size: 13, arrows: 2, damage: 3, reload: 0.88, rest: 2.9 }
    grows: { stat: arrows, label: Arrows }
    caps: { shots: 96 }
    royaleHealth: { small: 100, large: 116 }
    tune:
      reload: { weak: 1.44, strong: 0.5, step: 0.01 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: arrow
              points: 0
              tint: brown
              damage: damage
              speed: 380
              count: arrows
              stagger: 0.025
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: arrows, add: 2 }] }]

  - id: gun
    name: Gun
    emoji: 🔫
    points: 180
    face: 🤠
    delivery: fired
    says: Its fire rate climbs until it hoses the arena with ricochets.
    stats: { size: 13, fireRate: 2, damage: 2, trigger: 1.18, rest: 2.5 }
    grows: { stat: fireRate, label: Fire rate }
    royaleHealth: { small: 102, large: 122 }
    tune:
      trigger: { weak: 0.4, strong: 2, step: 0.02 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: 1 / (fireRate * trigger) }
        do:
          - shoot:
              name: bullet
              tint: yellow
              size: 2
              damage: damage
              speed: 380
              bounces: 1
              recoil: 4
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: fireRate, add: 1 }] }]

  - id: flashlight
    name: Flashlight
    emoji: 🔦
    points: 225
    face: 🕵️
    delivery: fired
    says: Flashes a beam that widens from a pencil line to a floodlight.
    stats: { size: 13, damage: 1, beam: 10, reload: 0.33, rest: 2.4 }
    grows: { stat: beam, label: Brightness }
    royaleHealth: { small: 90, large: 106 }
    tune:
      reload: { weak: 0.64, strong: 0.22, step: 0.01 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do: [beam: { width: beam, tint: yellow, do: [damage: damage + beam / 10] }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: beam, add: 4 }] }]

  - id: dart
    name: Dart
    emoji: 🖊️
    points: 135
    face: 🧐
    delivery: drawn
    says: Fast, straight and well aimed. It marks its victim for extra damage, and grows into a harpoon.
    stats: { size: 13, damage: 1, focus: 1, reload: 1.35, rest: 2.8 }
    grows: { stat: focus, label: Focus }
    royaleHealth: { small: 112, large: 124 }
    tune:
      reload: { weak: 2.25, strong: 0.75, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: dart
              emoji: 🖊️
              points: 135
              trail: true
              size: min(4 + 1.5 * focus, 30)
              aim: target
              speed: 600
              rules:
                - when: touch
                  do: [damage: damage + focus * 0.8, status: { id: marked, seconds: 1.5 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: focus, add: 1 }] }]

  - id: snowflake
    name: Snowflake
    emoji: ❄️
    face: 🥶
    delivery: magic
    says: Its snowballs slow their victim, and get bigger and bigger, from flake to avalanche. Its Blizzard freezes.
    ultimate: Blizzard
    stats: { size: 13, reach: 16, damage: 1, chill: 0.5, reload: 1, rest: 2.4 }
    grows: { stat: damage, label: Snow }
    royaleHealth: { small: 114, large: 126 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: snowball
              emoji: ❄️
              tint: blue
              size: min(4 + 1.5 * damage, 40)
              spin: 1
              damage: 1 + damage * 0.7
              aim: target
              speed: 300
              rules:
                - when: touch
                  do: [status: { id: slow, seconds: chill }]
      - when: ultimate
        do:
          - area:
              radius: 110
              tint: blue
              emoji: 🧊
              do: [damage: damage / 2, status: { id: freeze, seconds: 0.6 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt: { chance: 0.125, times: 7, do: [change: { stat: damage, add: 1 }] }
          - charge: 20

  - id: rod
    name: Fishing Rod
    emoji: 🎣
    points: -90
    face: 🐻
    delivery: drawn
    says: Casts more and more hooks, which reel a victim in and snag its weapon.
    stats: { size: 13, reach: 22, damage: 2, snag: 0.2, hooks: 1, reload: 1.55, rest: 3 }
    grows: { stat: hooks, label: Tackle }
    royaleHealth: { small: 116, large: 122 }
    tune:
      reload: { weak: 2.4, strong: 0.85, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: hook
              emoji: 🪝
              size: 5
              aim: target
              count: min(1 + hooks / 2, 12)
              spread: 6 * hooks
              speed: 380
              damage: damage
              returns: 0.4
              seconds: 1
              rules:
                - when: start
                  do:
                    - line:
                        start: self
                        end: target
                        style: thread
                        tint: white
                        width: 1
                        seconds: 1
                      to: owner
      - when: shot-hit
        if: { cooldown: 1 }
        do: [impulse: { speed: 300, aim: away }, status: { id: disarm, seconds: snag }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: hooks, add: 1 }] }]

  - id: racket
    name: Racket
    emoji: 🏸
    points: 225
    face: 🤪
    delivery: blunt
    says: Serves bouncing balls. The longer the rally, the more it serves and the harder they hit.
    stats: { size: 13, reach: 22, width: 8, damage: 2, rally: 0, reload: 1.8, rest: 2.4 }
    grows: { stat: rally, label: Rally }
    royaleHealth: { small: 112, large: 120 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: ball
              emoji: 🎾
              size: 4
              spin: 2
              damage: damage + rally / 8
              count: 1 + rally / 2
              spread: 60
              speed: 320
              gravity: 0.6
              bounces: 4
              seconds: 3
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: rally, add: 1 }] }]

  - id: telescope
    name: Telescope
    emoji: 🔭
    points: 210
    face: 🦉
    delivery: fired
    says: Draws a sight line, and a moment later burns all along it. The line gets wider and hotter.
    stats: { size: 13, damage: 1, lens: 10, reload: 1.1, rest: 2.8 }
    grows: { stat: lens, label: Lens }
    royaleHealth: { small: 106, large: 120 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - zone:
              name: sunbeam
              radius: 4
              seconds: 0.25
              tint: orange
              rules:
                - when: start
                  do:
                    - line: { aim: target, width: 1, tint: orange, seconds: 0.25 }
                    - shoot:
                        aim: target
                        size: 1
                        speed: 1
                        ghostly: true
                        pierce: 9
                        seconds: 0.25
                        tint: orange
                        rules:
                          - when: death
                            do:
                              - beam:
                                  aim: heading
                                  width: lens
                                  tint: orange
                                  do: [damage: damage + lens / 6]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: lens, add: 4 }] }]

  - id: battery
    name: Battery
    emoji: 🔋
    points: -90
    face: 🐰
    delivery: blunt
    says: Charges at every wall, then spends it all on a beam that keeps widening.
    ultimate: Discharge
    stats: { size: 13, reach: 30, width: 8, damage: 2, volts: 1, trickle: 13, rest: 2.9 }
    grows: { stat: volts, label: Volts }
    royaleHealth: { small: 110, large: 120 }
    tune:
      trickle: { weak: 6, strong: 30, step: 1 }
      reach: { weak: 20, strong: 40, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + volts / 4]
      - when: wall
        do: [charge: trickle]
      - when: ultimate
        do: [beam: { aim: target, width: 4 * volts, tint: green, do: [damage: volts] }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: volts, add: 1 }] }]

  - id: satellite
    name: Satellite
    emoji: 🛰️
    face: 🧑‍💻
    delivery: fired
    says: Launches a growing fleet that circles it and fires on its enemy.
    stats: { size: 13, reach: 14, damage: 2, fleet: 1, reload: 1.55, rest: 3.4 }
    grows: { stat: fleet, label: Signal }
    royaleHealth: { small: 108, large: 122 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: start
        do:
          - shoot:
              name: satellite
              emoji: 🛰️
              size: 5
              orbit: 30
              speed: 50
              count: min(1 + fleet / 2, 12)
              spread: 360
              pierce: 99
              ghostly: true
              seconds: 4
              rules:
                - when: { every: 0.1 }
                  if: { cooldown: reload }
                  do:
                    - shoot:
                        name: pulse
                        tint: blue
                        size: 2
                        damage: damage + fleet / 4
                        aim: target
                        spread: 30
                        speed: 420
      - when: { every: 4 }
        do:
          - shoot:
              name: satellite
              emoji: 🛰️
              size: 5
              orbit: 30
              speed: 50
              count: min(1 + fleet / 2, 12)
              spread: 360
              pierce: 99
              ghostly: true
              seconds: 4
              rules:
                - when: { every: 0.1 }
                  if: { cooldown: reload }
                  do:
                    - shoot:
                        name: pulse
                        tint: blue
                        size: 2
                        damage: damage + fleet / 4
                        aim: target
                        spread: 30
                        speed: 420
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: fleet, add: 1 }] }]
