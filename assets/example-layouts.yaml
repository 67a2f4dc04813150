arenas:
  - id: bakery
    name: Bakery
    emoji: 🥐
    colours: { sky: '#f6c177', horizon: '#fff4dc', floor: '#fdf0d5', wall: '#a9683a' }
    decor: [🥖, 🧁]
    outline: [[0, -118], [116, -60], [116, 116], [-116, 116], [-116, -60]]
    parts:
      - { kind: paddle, at: [0, 20], length: 36, spin: 60, tint: brown }
      - { kind: zone, at: [-86, 86], radius: 22, status: slow, emoji: 🍯, mirror: true }

courses:
  - id: sieve
    name: Sieve
    emoji: 🥣
    stretches:
      - height: 300
        parts:
          - kind: peg
            at: [0, 40]
            grid: { columns: 9, rows: 6, gap: [40, 40], stagger: true }
      - height: 120
        repeat: 4
        flip: true
        parts:
          - { kind: wall, through: [[-160, 0], [100, 70]] }
