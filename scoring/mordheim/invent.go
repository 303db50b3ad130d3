package mordheim

import (
	"math/rand/v2"
	"slices"

	"muster/scoring"
)

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func (game) Invent(e *scoring.Event, r scoring.Rules, players []scoring.PlayerID, random *rand.Rand) scoring.Slip {
	return newSimulation().Invent(e, r, players, random)
}

func (s simulation) Invent(
	e *scoring.Event, r scoring.Rules, players []scoring.PlayerID, random *rand.Rand,
) scoring.Slip {
	var c *campaign
	if e != nil {
		c = s.campaign(e)
	}
	seats := len(players)
	b := Battle{Standing: make([]bool, seats), Warriors: make([][]Fighter, seats)}
	b.Standing[random.IntN(seats)] = true
	if random.IntN(3) == 0 {
		b.Standing[random.IntN(seats)] = true
	}
	for seat, id := range players {
		b.Warriors[seat] = inventFighters(c, id, b.Standing[seat], random)
	}
	if IsPlain(r.Scenario) {
		b.inventSpoils(random)
	} else {
		b.inventChests(r.Scenario, random)
	}
	facts, err := b.Facts()
	if err != nil {
		// Scoring a slip without facts is refused, which is the only way to report the fault from here.
		return scoring.Slip{}
	}
	return scoring.Slip{Facts: facts}
}

func (b *Battle) inventSpoils(random *rand.Rand) {
	b.Plain = true
	for _, fighters := range b.Warriors {
		b.Shards, b.Gold = append(b.Shards, random.IntN(4)), append(b.Gold, pick(random, []int{0, 0, 10, 25}))
		if len(fighters) > 0 {
			fighters[random.IntN(len(fighters))].ExtraXP = random.IntN(2)
		}
	}
}

func (b *Battle) inventChests(s *scoring.Scenario, random *rand.Rand) {
	seats := len(b.Standing)
	opened, late := ChestsEach*seats, 0
	if b.soleStanding() >= 0 {
		opened, late = opened-random.IntN(seats), random.IntN(3)
	}
	for i := range opened {
		b.Chests = append(b.Chests, b.inventChest(s, i >= opened-late, random))
	}
}

func inventFighters(c *campaign, player scoring.PlayerID, standing bool, random *rand.Rand) []Fighter {
	fighters := []Fighter{
		{Name: "Captain", Kind: Hero, Leader: true, Survived: true}, {Name: "Warriors", Kind: Henchmen, Survived: true},
	}
	if c != nil {
		e := c.event
		// The battle being invented is the first whose slip is still to come.
		before := slices.IndexFunc(e.Rounds, func(round scoring.Round) bool {
			table, _ := round.TableOf(player)
			return table != nil && table.Result == nil
		})
		if before < 0 {
			before = len(e.Rounds)
		}
		if w := c.warband(player, before); w != nil {
			fighters = w.Fighters()
			for i, f := range fighters {
				if w.member(f.Name).Count > 2 && !standing && random.IntN(3) == 0 {
					fighters[i].Dead = 1
				}
			}
		}
	}
	danger := map[bool]int{true: 7, false: 3}[standing]
	for i := range fighters {
		if f := &fighters[i]; f.Kind == Hero {
			f.EnemiesOut, f.OutOfAction = pick(random, []int{0, 0, 0, 1, 1, 2}), random.IntN(danger) == 0
			f.Survived = !f.OutOfAction || random.IntN(6) > 0
		}
	}
	return fighters
}

func (b Battle) inventChest(s *scoring.Scenario, afterRout bool, random *rand.Rand) Chest {
	c := Chest{Roll: 1 + random.IntN(6), AfterRout: afterRout}
	c.Killed = c.Holds(s) == Alive && random.IntN(5) > 0
	seat := random.IntN(len(b.Standing))
	if afterRout {
		seat = b.soleStanding()
	}
	fit := slices.DeleteFunc(slices.Clone(b.Warriors[seat]), func(f Fighter) bool { return f.OutOfAction || !f.Survived })
	if (c.Killed || c.Holds(s) == Treasure) && len(fit) > 0 && random.IntN(8) > 0 {
		c.CarriedOff = &Bearer{Seat: seat + 1, Warrior: pick(random, fit).Name}
	}
	return c
}
