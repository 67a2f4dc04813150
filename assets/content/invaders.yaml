# An invasion draws on every unit tagged `invader`, from the wave that its `firstWave` names.
units:
  - id: alien
    name: Alien
    emoji: 👽
    tags: [invader]
    moves: hover
    stats: { firstWave: 1, maxHealth: 26, size: 12, weight: 6, cruise: 75 }
    rules:
      - when: { every: 1.6 }
        do:
          - shoot: { name: bullet, tint: green, trail: true, damage: 10, aim: target, speed: 300 }

  - id: clown
    name: Clown
    emoji: 🤡
    tags: [invader]
    moves: chase
    stats: { firstWave: 2, maxHealth: 26, size: 11, weight: 3, cruise: 130 }
    rules:
      - when: bump
        if: { cooldown: 0.5 }
        do: [damage: 5]
      - when: hurt
        if: { cooldown: 0.3 }
        do: [teleport: { near: 40, far: 80 }]

  - id: storm-cloud
    name: Storm Cloud
    emoji: ⛈️
    tags: [invader]
    moves: patrol
    stats: { firstWave: 3, maxHealth: 32, size: 15, weight: 6, cruise: 50 }
    rules:
      - when: { every: 0.1 }
        if: { test: beneath > 0, cooldown: 1.8 }
        do:
          - after:
              seconds: 0.2
              do: [beam: { aim: down, width: 22, tint: blue, do: [damage: 7] }]
      - when: hurt
        if: { test: health > 0 && health <= maxHealth / 2, once: true }
        do: [split: { health: 10 }]

  - id: lightning-cloud
    name: Lightning Cloud
    emoji: 🌩️
    tags: [invader]
    moves: patrol
    stats: { firstWave: 4, maxHealth: 28, size: 14, weight: 6, cruise: 70 }
    rules:
      - when: { every: 2 }
        do:
          - shoot:
              name: bolt
              emoji: ⚡
              tint: yellow
              trail: true
              size: 6
              damage: 8
              aim: down
              speed: 120
              gravity: 2
              rules:
                - when: floor
                  do: [area: { radius: 64, tint: yellow, emoji: ⚡, do: [damage: 5] }]
