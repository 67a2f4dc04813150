statuses:
  - id: scorched
    name: Scorched
    emoji: 🌋
    tint: orange
    seconds: 0.9
    rules:
      - when: gained
        do: [{ damage: 3, to: self }]

  - id: mending
    name: Mending
    emoji: 💚
    tint: green
    seconds: 0.9
    rules:
      - when: gained
        do: [{ heal: 2, to: self }]

arenas:
  - id: pinball-table
    name: Pinball Table
    emoji: 🕹️
    says: Three bumpers and two slingshots keep the fighters flying.
    colours: { sky: '#1b1040', horizon: '#6a1b7a', floor: '#2a1a5e', wall: '#ff5fa2' }
    decor: [⭐, ✨, 🎰]
    outline: [[-70, -116], [70, -116], [116, -70], [116, 116], [-116, 116], [-116, -70]]
    parts:
      - { kind: bumper, at: [0, -52], radius: 13, kick: 170, emoji: ⭐, tint: yellow }
      - { kind: bumper, at: [-54, 8], radius: 11, kick: 170, emoji: 💎, tint: blue, mirror: true }
      - { kind: bumper, at: [-112, 78], to: [-74, 112], kick: 220, tint: red, mirror: true }

  - id: volcano
    name: Volcano
    emoji: 🌋
    says: The pit is full of lava, and each dip costs 3 health.
    colours: { sky: '#2b0d0d', horizon: '#c4461b', floor: '#3d2220', wall: '#7a5548' }
    decor: [🌋, 🔥, 🪨]
    outline:
      [[-116, -116], [116, -116], [116, 72], [56, 72], [40, 116], [-40, 116], [-56, 72], [-116, 72]]
    parts:
      - { kind: zone, at: [0, 99], size: [84, 30], status: scorched, tint: orange, emoji: 🔥 }

  - id: moon
    name: The Moon
    emoji: 🌙
    says: A round crater with a third of the gravity, and two rocks adrift.
    gravity: 0.33
    colours: { sky: '#05060f', horizon: '#1a2347', floor: '#39405c', wall: '#c9ccd6' }
    decor: [⭐, 🌍, ✨, 🛰️]
    outline:
      [
        [-31, -116],
        [31, -116],
        [85, -85],
        [116, -31],
        [116, 31],
        [85, 85],
        [31, 116],
        [-31, 116],
        [-85, 85],
        [-116, 31],
        [-116, -31],
        [-85, -85],
      ]
    parts:
      - { kind: peg, at: [-56, -38], radius: 9, emoji: 🪨, slide: { by: [112, 0], seconds: 9 } }
      - { kind: peg, at: [56, 42], radius: 9, emoji: 🪨, slide: { by: [-112, 0], seconds: 9 } }

  - id: windmill
    name: Windmill
    emoji: 🌷
    says: Four sails sweep the middle, bat the fighters about and block most shots.
    colours: { sky: '#7ec8f0', horizon: '#fdf3d0', floor: '#f3f0dc', wall: '#b5533c' }
    decor: [🌷, ☁️, 🐄]
    outline: [[0, -118], [116, -66], [116, 116], [-116, 116], [-116, -66]]
    parts:
      - { kind: paddle, at: [0, 8], length: 44, arms: 4, spin: 70, tint: brown, emoji: 🌼 }

  - id: hourglass
    name: Hourglass
    emoji: ⏳
    says: Two rooms with a narrow waist, so the fight comes in bursts.
    colours: { sky: '#e9a85c', horizon: '#fbe7b5', floor: '#f6e3b4', wall: '#9c6232' }
    decor: [🌵, 🐪, ☀️]
    outline:
      [
        [-116, -116],
        [116, -116],
        [116, -44],
        [58, 0],
        [116, 44],
        [116, 116],
        [-116, 116],
        [-116, 44],
        [-58, 0],
        [-116, -44],
      ]

  - id: factory
    name: Factory
    emoji: 🏭
    says: Belts throw the fighters together, under a girder that never rests.
    colours: { sky: '#39424d', horizon: '#8a8f8c', floor: '#59636e', wall: '#f2b705' }
    decor: [⚙️, 🏭, 🔩]
    parts:
      - { kind: conveyor, at: [-118, 117], to: [-6, 117], speed: 400, mirror: true }
      - kind: wall
        through: [[-84, -30], [-40, -30]]
        radius: 5
        tint: red
        slide: { by: [124, 0], seconds: 7 }

  - id: brickyard
    name: Brickyard
    emoji: 🧱
    says: It starts full of bricks, and ends as an empty box.
    colours: { sky: '#9fc4d8', horizon: '#efd9c4', floor: '#e8dccb', wall: '#6f6a66' }
    decor: [🏗️, 🚧, 🏠]
    parts:
      - kind: block
        at: [0, -42]
        width: 20
        radius: 7
        hits: 3
        tint: red
        grid: { columns: 6, rows: 1, gap: [39, 0] }
      - kind: block
        at: [0, 48]
        width: 20
        radius: 7
        hits: 2
        tint: orange
        grid: { columns: 4, rows: 2, gap: [39, 16], stagger: true }

  - id: wormholes
    name: Wormholes
    emoji: 🌀
    says: One wormhole lifts fighters and shots to the far corner, and the other drops them.
    colours: { sky: '#0b0724', horizon: '#27406b', floor: '#191244', wall: '#4fe3c1' }
    decor: [🪐, ☄️, ✨]
    outline: [[-116, -116], [116, -116], [116, 116], [50, 116], [0, 84], [-50, 116], [-116, 116]]
    parts:
      - { kind: portal, at: [-86, 86], to: [80, -80], radius: 22, tint: orange }
      - { kind: portal, at: [-84, -84], to: [82, 82], radius: 24, tint: blue }

  - id: glacier
    name: Glacier
    emoji: 🧊
    says: Icicles hang overhead, and the cold between them slows a fighter and its weapon.
    colours: { sky: '#5aa9d6', horizon: '#eaf7ff', floor: '#d8f0fb', wall: '#8fd0f0' }
    decor: [❄️, 🐧, 🏔️]
    outline:
      [
        [-116, -116],
        [-70, -116],
        [-52, -70],
        [-34, -116],
        [34, -116],
        [52, -70],
        [70, -116],
        [116, -116],
        [116, 116],
        [-116, 116],
      ]
    parts:
      - { kind: zone, at: [0, -88], radius: 20, status: slow, tint: blue, emoji: 🧊 }

  - id: storm
    name: Eye of the Storm
    emoji: 🌪️
    says: A gale rushes up the middle and down both sides.
    colours: { sky: '#2f3b4a', horizon: '#8fa3a0', floor: '#66788a', wall: '#d7dee3' }
    decor: [🌩️, 🌧️, 🍃]
    outline: [[-76, -116], [76, -116], [118, 0], [76, 116], [-76, 116], [-118, 0]]
    parts:
      - { kind: zone, at: [0, 0], size: [56, 220], wind: [0, -900], tint: white }
      - { kind: zone, at: [-78, 0], size: [36, 110], wind: [0, 400], tint: blue, mirror: true }

  - id: garden
    name: Secret Garden
    emoji: ⛲
    says: A fountain on a ledge mends 2 health for whoever passes through it.
    colours: { sky: '#3f8f6b', horizon: '#d9f0b4', floor: '#dff0cf', wall: '#5f9440' }
    decor: [🌳, 🦋, 🌸]
    outline:
      [
        [-60, -116],
        [60, -116],
        [116, -60],
        [116, 80],
        [80, 116],
        [-80, 116],
        [-116, 80],
        [-116, -60],
      ]
    parts:
      - { kind: wall, through: [[-28, 14], [28, 14]], radius: 5, tint: brown }
      - { kind: zone, at: [0, -16], radius: 24, status: mending, tint: green, emoji: ⛲ }

  - id: castle
    name: Castle
    emoji: 🏰
    says: A portcullis drops every six seconds, and parts the hall in two.
    colours: { sky: '#3a3358', horizon: '#e08f62', floor: '#8d8796', wall: '#c8c2b4' }
    decor: [🏰, 🦇, 🛡️]
    parts:
      - { kind: gate, at: [0, -118], to: [0, 118], seconds: 6, open: 0.6, tint: brown }
      - { kind: peg, at: [-60, 10], radius: 9, emoji: 🛡️, mirror: true }
