# The hero's weapon has `points`. An item with a price is sold in the shop, and the rest are prizes.
items:
  - id: hero-gun
    name: Pea Shooter
    emoji: 🔫
    game: hero
    points: 180
    says: Fires every half second. Its bullets bounce twice.
    rules:
      - when: fire
        if: { cooldown: 0.5 / haste }
        do:
          - shoot:
              {
                name: bullet,
                tint: yellow,
                trail: true,
                size: 4,
                damage: 10,
                speed: 420,
                bounces: 2,
                recoil: 70,
                seconds: 2.5,
              }

  - id: hero-coffee
    name: Espresso
    emoji: ☕
    game: hero
    says: Fire 30% faster.
    grants: { haste: { add: 0.3 } }

  - id: hero-spinach
    name: Spinach
    emoji: 🥬
    game: hero
    says: Deal 35% more damage.
    grants: { power: { add: 0.35 } }

  - id: hero-cherries
    name: Cherries
    emoji: 🍒
    game: hero
    says: Also fire two small shots, to either side of your aim.
    rules:
      - when: fire
        if: { cooldown: 0.7 / haste }
        do:
          [
            shoot:
              {
                name: pip,
                tint: red,
                damage: 4,
                count: 2 * stacks,
                spread: 44,
                speed: 380,
                seconds: 1.5,
              },
          ]

  - id: hero-spark
    name: Live Wire
    emoji: 🔌
    game: hero
    says: One hit in three deals 6 more damage, and arcs to the next invader for 6.
    rules:
      - when: shot-hit
        if: { nth: 3 }
        do: [chain: { range: 600, jumps: stacks, do: [damage: 6] }]

  - id: hero-pepper
    name: Hot Sauce
    emoji: 🌶️
    game: hero
    says: Your hits set invaders on fire.
    rules:
      - when: hit
        do: [status: { id: burn, stacks: stacks }]

  - id: hero-ice
    name: Ice Cube
    emoji: 🧊
    game: hero
    says: Your hits slow invaders down.
    rules:
      - when: hit
        do: [status: { id: slow, seconds: 1.5 * stacks }]

  - id: hero-shield
    name: Bubble
    emoji: 🫧
    game: hero
    says: Block the first blow of each wave.
    rules:
      - when: start
        do: [shield: stacks]

  - id: hero-bone
    name: Wishbone
    emoji: 🦴
    game: hero
    says: Each knockout throws a bone that chases the next invader, for 12 damage.
    rules:
      - when: kill
        do:
          - shoot:
              {
                name: bone,
                emoji: 🦴,
                size: 6,
                spin: 2,
                damage: 12,
                count: stacks,
                spread: 90,
                aim: up,
                speed: 260,
                homing: 420,
                bounces: 4,
              }

  - id: hero-dagger
    name: Throwing Dagger
    emoji: 🗡️
    game: hero
    price: 5
    says: Also throw a spinning dagger every 0.8 s, for 14 damage.
    rules:
      - when: fire
        if: { cooldown: 0.8 / haste }
        do:
          - shoot:
              {
                name: dagger,
                emoji: 🗡️,
                points: 135,
                size: 6,
                spin: 3,
                damage: 14,
                count: stacks,
                spread: 14 * (stacks - 1),
                speed: 330,
                bounces: 1,
                sticks: true,
                seconds: 4,
              }

  - id: hero-heart
    name: Spare Heart
    emoji: ❤️
    game: hero
    price: 4
    says: One more heart.
    grants: { maxHealth: { add: 1 } }

  - id: hero-soup
    name: Soup
    emoji: 🍲
    game: hero
    price: 3
    says: Get a heart back at the start of each wave.
    rules:
      - when: start
        do: [heal: stacks]

  - id: hero-moon
    name: Pocket Moon
    emoji: 🌙
    game: hero
    price: 4
    says: A moon circles you, and deals 10 damage to whatever comes close.
    rules:
      - when: start
        do:
          - shoot:
              {
                name: moon,
                emoji: 🌙,
                size: 7,
                damage: 10,
                count: stacks,
                spread: 360,
                orbit: 36,
                speed: 190,
                pierce: 999,
                seconds: 120,
              }

  - id: hero-rubber
    name: Rubber Bullets
    emoji: 🎱
    game: hero
    price: 2
    says: Your shots bounce twice more.
    grants: { ricochet: { add: 2 } }

  - id: hero-rocket
    name: Firework
    emoji: 🚀
    game: hero
    price: 6
    says: While you fire, launch a homing rocket every 2 s, for 18 damage.
    rules:
      - when: fire
        if: { cooldown: 2 / haste }
        do:
          - shoot:
              {
                name: rocket,
                emoji: 🚀,
                points: -45,
                size: 6,
                trail: true,
                tint: orange,
                damage: 18,
                count: stacks,
                spread: 60,
                speed: 240,
                homing: 300,
                seconds: 3,
              }
