courses:
  - id: pachinko
    name: Pachinko
    emoji: 🎰
    says: Hundreds of pins, and a wheel under every funnel.
    colours: { sky: '#3b0d2e', horizon: '#a3243b', floor: '#2a1030', wall: '#ffd35c' }
    decor: [🏮, 🎰, 🌸]
    stretches:
      - &pins
        height: 420
        parts:
          - { kind: peg, at: [0, 40], grid: { columns: 9, rows: 10, gap: [40, 38], stagger: true } }
      - &funnel
        height: 260
        parts:
          - { kind: wall, through: [[-160, 10], [-28, 100]], mirror: true }
          - { kind: paddle, at: [0, 168], length: 48, arms: 4, spin: 80, tint: red, emoji: 🌸 }
      - *pins
      - &hold
        height: 190
        parts:
          - { kind: wall, through: [[-160, 40], [-80, 130]], mirror: true }
          - { kind: gate, at: [-80, 130], to: [80, 130], seconds: 5, waits: true }
      - *pins
      - *funnel
      - *hold
      - *pins
      - *hold
      - *pins
      - &sprint
        height: 240
        parts:
          - { kind: wall, through: [[-160, 10], [-34, 100]], mirror: true }
          - { kind: paddle, at: [-44, 132], length: 50, spin: -110, tint: red }

  - id: switchbacks
    name: Switchbacks
    emoji: 🏔️
    says: Down a mountain road, with a short cut in every bend for whoever is slow enough.
    colours: { sky: '#6db3e0', horizon: '#e8f4fa', floor: '#e9f1f4', wall: '#7d6a5a' }
    decor: [🏔️, 🌲, 🐐]
    stretches:
      - &scree
        height: 230
        parts:
          - kind: peg
            at: [0, 40]
            radius: 11
            emoji: 🪨
            grid: { columns: 6, rows: 4, gap: [64, 50], stagger: true }
      - &bends
        height: 130
        repeat: 4
        flip: true
        parts:
          - { kind: wall, through: [[-160, 0], [-20, 40]] }
          - { kind: wall, through: [[16, 58], [112, 86]] }
      - *hold
      - *scree
      - *bends
      - *hold
      - *bends
      - *scree
      - *sprint

  - id: arcade
    name: Arcade
    emoji: 👾
    says: Bumpers and springboards, which can throw a leader back up the table.
    colours: { sky: '#0d0b2b', horizon: '#43157a', floor: '#15123d', wall: '#3ee0ff' }
    decor: [👾, 🕹️, ⭐]
    stretches:
      - &bumpers
        height: 380
        parts:
          - kind: bumper
            at: [0, 60]
            radius: 15
            kick: 200
            emoji: ⭐
            grid: { columns: 4, rows: 4, gap: [84, 84], stagger: true }
      - &slings
        height: 250
        parts:
          - { kind: bumper, at: [-158, 20], to: [-60, 110], kick: 260, tint: red, mirror: true }
          - { kind: paddle, at: [-56, 190], length: 42, spin: -200, tint: yellow, mirror: true }
      - *hold
      - *bumpers
      - *slings
      - *hold
      - *pins
      - *hold
      - *bumpers
      - *sprint

  - id: clockwork
    name: Clockwork
    emoji: ⚙️
    says: Cogs, pistons and trapdoors, all keeping their own time.
    colours: { sky: '#3a2a1c', horizon: '#a87b3c', floor: '#4a3826', wall: '#e0b262' }
    decor: [⚙️, 🕰️, 🔧]
    stretches:
      - &cogs
        height: 150
        repeat: 3
        flip: true
        parts:
          - { kind: paddle, at: [-98, 75], length: 54, arms: 6, spin: -50, tint: orange, emoji: ⚙️ }
          - { kind: paddle, at: [30, 75], length: 54, arms: 6, spin: 50, tint: yellow, emoji: ⚙️ }
          - { kind: wall, through: [[160, 20], [112, 56]] }
      - &pistons
        height: 90
        repeat: 4
        flip: true
        parts:
          - kind: wall
            through: [[-134, 50], [-74, 34], [-14, 50]]
            radius: 6
            tint: white
            slide: { by: [148, 0], seconds: 4 }
      - &trapdoors
        height: 110
        repeat: 2
        flip: true
        parts:
          - { kind: gate, at: [-160, 40], to: [-54, 60], seconds: 3, open: 0.3 }
          - { kind: gate, at: [-54, 60], to: [54, 60], seconds: 3, open: 0.3, phase: 0.33 }
          - { kind: gate, at: [54, 60], to: [160, 40], seconds: 3, open: 0.3, phase: 0.66 }
      - *hold
      - *cogs
      - *pistons
      - *hold
      - *cogs
      - *trapdoors
      - *pistons
      - *sprint

  - id: deep-sea
    name: Deep Sea
    emoji: 🐙
    says: A slow sink past whirlpools, against currents that run both ways.
    gravity: 0.6
    colours: { sky: '#0b6fa4', horizon: '#041c3a', floor: '#0d4a78', wall: '#f08a7a' }
    decor: [🐠, 🐙, 🫧, 🐚]
    stretches:
      - &reef
        height: 280
        parts:
          - kind: peg
            at: [0, 40]
            radius: 12
            emoji: 🐡
            grid: { columns: 5, rows: 4, gap: [78, 62], stagger: true }
      - &currents
        height: 200
        repeat: 2
        flip: true
        parts:
          - { kind: zone, at: [0, 40], size: [320, 60], wind: [300, 0], drag: 1.5, tint: blue }
          - {
              kind: zone,
              at: [110, 140],
              size: [100, 110],
              wind: [-120, -150],
              drag: 1,
              tint: white,
            }
      - &whirlpools
        height: 230
        parts:
          - {
              kind: zone,
              at: [-82, 110],
              radius: 74,
              pull: 130,
              drag: 1,
              tint: purple,
              emoji: 🌀,
              mirror: true,
            }
      - *hold
      - *reef
      - *currents
      - *hold
      - *whirlpools
      - *reef
      - *funnel
      - *hold
      - *currents
      - *reef
      # The usual paddle would bat a slow marble back up the ramp again and again.
      - height: 240
        parts:
          - { kind: wall, through: [[-160, 10], [-34, 100]], mirror: true }
          - { kind: paddle, at: [-44, 132], length: 42, spin: -110, tint: red }

  - id: candy-land
    name: Candy Land
    emoji: 🍭
    says: The leaders have to break through the sweets, and the rest follow for free.
    colours: { sky: '#ffb8d9', horizon: '#fff1c9', floor: '#fff0f5', wall: '#d9538f' }
    decor: [🍭, 🍩, 🧁, 🍬]
    stretches:
      - &doughnuts
        height: 300
        parts:
          - kind: peg
            at: [0, 50]
            radius: 17
            emoji: 🍩
            grid: { columns: 5, rows: 4, gap: [80, 66], stagger: true }
      - &sweets
        height: 170
        parts:
          - kind: block
            at: [0, 60]
            width: 22
            radius: 8
            hits: 2
            tint: purple
            grid: { columns: 8, rows: 3, gap: [40, 30] }
      - &syrup
        height: 170
        repeat: 2
        flip: true
        parts:
          - { kind: zone, at: [-50, 80], size: [220, 110], drag: 5, tint: orange, emoji: 🍯 }
      - *doughnuts
      - *funnel
      - *hold
      - *sweets
      - *pins
      - *hold
      - *syrup
      - *doughnuts
      - *sweets
      - *sprint

  - id: warp-zone
    name: Warp Zone
    emoji: 🌀
    says: A green portal is a short cut, and a red one sends a marble back.
    colours: { sky: '#04040f', horizon: '#1d1454', floor: '#100c30', wall: '#9d8cff' }
    decor: [🪐, ☄️, 🛸, ✨]
    stretches:
      - *pins
      - &warps
        height: 520
        parts:
          - { kind: peg, at: [0, 40], grid: { columns: 7, rows: 3, gap: [52, 44], stagger: true } }
          - { kind: portal, at: [-104, 180], to: [80, 470], tint: green }
          - { kind: peg, at: [0, 240], grid: { columns: 7, rows: 3, gap: [52, 44], stagger: true } }
          - { kind: portal, at: [0, 390], to: [0, 6], radius: 18, tint: red }
          - { kind: portal, at: [-110, 420], to: [110, 6], tint: red }
      - *hold
      - *warps
      - *funnel
      - *hold
      - *pins
      - *hold
      - *warps
      - *sprint

  - id: sorting-office
    name: Sorting Office
    emoji: 📦
    says: Belts carry the marbles to and fro, and seesaws tip them one way or the other.
    colours: { sky: '#4d5a66', horizon: '#c2b59b', floor: '#d9d2c1', wall: '#3f4a54' }
    decor: [📦, ✉️, 🚚]
    stretches:
      - &seesaws
        height: 260
        parts:
          - { kind: seesaw, at: [-84, 60], length: 50, tilt: 35, tint: red, mirror: true }
          - { kind: seesaw, at: [0, 170], length: 62, tilt: 35, tint: blue }
          - { kind: seesaw, at: [-124, 190], length: 28, arms: 3, tint: green, mirror: true }
      - &belts
        height: 90
        repeat: 3
        flip: true
        parts:
          - { kind: conveyor, at: [-160, 36], to: [-20, 48], speed: 170 }
          - { kind: conveyor, at: [24, 52], to: [110, 52], speed: -90 }
      - &parcels
        height: 240
        parts:
          - kind: peg
            at: [0, 50]
            radius: 12
            emoji: 📦
            grid: { columns: 6, rows: 4, gap: [64, 50], stagger: true }
      - *hold
      - *seesaws
      - *belts
      - *hold
      - *parcels
      - *belts
      - *hold
      - *seesaws
      - *parcels
      - *sprint
