package mordheim_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/mordheim"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 7)) }

const ana, ben scoring.PlayerID = 1, 2

// club is an event in which Ana plays Ben in every round.
type club struct {
	*scoring.Event
	t *testing.T
}

var heroNames = []string{"Greta", "Otto", "Ulla", "Dieter", "Liesl", "Kaspar"}

// newClub gives each player 100 gc, some Heroes led by Greta, and 3 Swordsmen.
func newClub(t *testing.T, warbandType string, heroes int) club {
	t.Helper()
	e, err := scoring.NewEvent(mordheim.Game(), "Club night", 1)
	must(t, err)
	c := club{e, t}
	for i, name := range []string{"Ana", "Ben"} {
		id := scoring.PlayerID(i + 1)
		e.Players = append(e.Players, scoring.Player{ID: id, Details: scoring.Details{Name: name}, Status: scoring.Active})
		must(t, mordheim.Enter(e, id, 0, mordheim.Founding{Name: name + "'s own", Type: warbandType, Gold: 100}))
		for n, hero := range heroNames[:heroes] {
			must(t, mordheim.Enter(e, id, 0, mordheim.Recruit{
				Warrior: mordheim.Warrior{Name: hero, Kind: mordheim.Hero, Count: 1, Traits: mordheim.Traits{Leader: n == 0}},
			}))
		}
		must(t, mordheim.Enter(e, id, 0, swordsmen(3, 0)))
	}
	return c
}

func swordsmen(count, cost int) mordheim.Recruit {
	return mordheim.Recruit{
		Warrior: mordheim.Warrior{Name: "Swordsmen", Kind: mordheim.Henchmen, Count: count}, Cost: cost,
	}
}

// fight plays or corrects a round. Unless edited, Ben wins and nobody is hurt.
func (c club) fight(round int, edits ...func(*mordheim.Battle)) {
	c.t.Helper()
	if round > len(c.Rounds) {
		c.Rounds = append(c.Rounds, scoring.Round{
			Number: round, Tables: []scoring.Table{{Number: 1, Players: []scoring.PlayerID{ana, ben}}},
		})
	}
	b := mordheim.Battle{Standing: []bool{false, true}}
	for _, id := range []scoring.PlayerID{ana, ben} {
		b.Warriors = append(b.Warriors, mordheim.After(c.Event, id, round-1).Fighters())
	}
	for _, edit := range edits {
		edit(&b)
	}
	facts, err := b.Facts()
	must(c.t, err)
	table := &c.Rounds[round-1].Tables[0]
	table.Result, err = c.Score(round, *table, scoring.Slip{Facts: facts})
	must(c.t, err)
}

func anaWins(b *mordheim.Battle) { b.Standing = []bool{true, false} }

func (c club) ana() *mordheim.Warband { return mordheim.After(c.Event, ana, len(c.Rounds)) }

func (c club) enter(entry mordheim.Entry) error {
	return mordheim.Enter(c.Event, ana, len(c.Rounds), entry)
}

// play answers questions with a script such as "5513|Re-roll a 1|4", where dice are run together.
func (c club) play(player scoring.PlayerID, round int, script string) {
	c.t.Helper()
	for word := range strings.SplitSeq(script, "|") {
		a := mordheim.After(c.Event, player, round).Aftermath
		var answer mordheim.Answer
		switch q := a.Next; {
		case q == nil:
			c.t.Fatalf("nothing is asked for %q after %q", word, a.Story)
		case q.Options != nil:
			answer.Choice = word
		case q.Dice > 0:
			for _, digit := range word {
				answer.Dice = append(answer.Dice, int(digit-'0'))
			}
		default:
			var err error
			answer.Gold, err = strconv.Atoi(word)
			must(c.t, err)
		}
		if err := mordheim.Reply(c.Event, player, round, answer); err != nil {
			c.t.Fatalf("%q to %q: %v", word, a.Next.Words, err)
		}
	}
}

// explore plays the whole of Ana's exploration after the latest round.
func (c club) explore(script string) *mordheim.Warband {
	c.t.Helper()
	c.play(ana, len(c.Rounds), script)
	w := c.ana()
	if q := w.Aftermath.Next; q != nil {
		c.t.Fatalf("%q leaves %q unanswered", script, q.Words)
	}
	return w
}

func (c club) wantTasks(want ...string) {
	c.t.Helper()
	var got []string
	for _, sentence := range c.Game.(scoring.Campaign).Unresolved(c.Event) {
		if strings.HasPrefix(sentence, "Ana") {
			got = append(got, sentence)
		}
	}
	same(c.t, "unresolved", got, want)
}
