package web

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

const ownScenario = `
id = "hill-and-harvest"
name = "Hill and Harvest"

[[part]]
kind = "contest"
field = "%s"
label = "The hill"
value = 3
area = [24, 18, 24, 12]

[[part]]
kind = "count"
field = "sheaves"
label = "Sheaves held"
one = "sheaf"
many = "sheaves"
value = 1.5
count = 4
`

func TestTheSlipSentIsTheSlipRecorded(t *testing.T) {
	for _, game := range games.All() {
		for _, scenario := range game.Profile().Scenarios {
			t.Run(scenario.ID, func(t *testing.T) {
				setup := desk.Setup{Game: game.Profile().ID, Scenarios: []string{scenario.ID}}
				simulated(t, setup, 8, 1).playByPhone()
			})
		}
	}
}

// A scenario's author may give a field a name that the pages use too.
func TestTheUsersOwnScenarioIsSentAsWell(t *testing.T) {
	for _, field := range []string{"hill", "code", "words", "preview"} {
		t.Run(field, func(t *testing.T) {
			v := simulated(t, desk.Setup{}, 8, 1)
			v.do(desk.SaveScenario(sure(scoring.ParseScenario(fmt.Sprintf(ownScenario, field))), 2))
			v.playByPhone()
		})
	}
}

// playByPhone has every table of the latest round send an invented slip and agree it, and the desk accept it.
func (v *venue) playByPhone() {
	e, random := v.now().Event, rand.New(rand.NewPCG(1, 2))
	round := e.Rounds[len(e.Rounds)-1]
	for i, table := range round.Tables {
		slip := e.Game.Invent(e, e.Rules(round.Number), table.Players, random)
		names := e.Names(table.Players)
		wanted := sure(games.Form(form.TableOf(e, round.Number, table, form.OnPhone)).Load(&slip))
		typeIn(v.get(v.card(names[0])).is(200).follow("Enter the result"), wanted).send().is(200, "Your slip")
		for _, name := range names[1:] {
			v.get(v.card(name)).follow("Check and confirm").form("Confirm:").send().is(200)
		}
		claim := v.now().SlipClaims()[0]
		v.equal(claim.State(), desk.Agreed)
		if claim.Singly() {
			sent := scoring.Submission{Round: claim.Round, Table: claim.Table, Slip: sure(claim.Versions[0].Slip())}
			v.do(desk.Record([]scoring.Submission{sent}, ""))
		} else {
			sure(v.AcceptAgreed())
		}
		got, want := v.now().Rounds[round.Number-1].Tables[i].Result, sure(e.Score(round.Number, table, slip))
		v.equal(points(got), points(want))
		// An invented slip says more than any form asks, so the facts are those of the same boxes at the desk.
		atDesk := typeAtDesk(games.Form(form.TableOf(e, round.Number, table, form.AtDesk)), wanted)
		v.equal(fmt.Sprintf("%s", got.Slip.Fields()), fmt.Sprintf("%s", atDesk.Slip.Fields()))
		v.get(fmt.Sprintf("%s/r/%d/t/%d", v.card(names[0]), round.Number, table.Number)).is(200, "Recorded")
	}
	v.get("/scenario").is(200, e.Rules(round.Number).Scenario.Name)
}

func typeAtDesk(f *form.Form, wanted form.Values) *scoring.Result {
	values := sure(f.Load(nil))
	for range mostPasses {
		for _, section := range f.Evaluate(values).Asked() {
			for _, row := range section.Rows {
				for _, field := range row.Fields {
					values.Set(field.Key, wanted[field.Key])
				}
			}
		}
	}
	return f.Evaluate(values).Result
}

// mostPasses is how often filling in boxes may bring out more.
const mostPasses = 20

func points(result *scoring.Result) (all []string) {
	for _, score := range result.Scores {
		all = append(all, fmt.Sprint(score.VP, score.Kills, score.Place, score.Outcome))
	}
	return all
}

// typeIn fills in the boxes that a page has, and presses Check for as long as that brings out more.
func typeIn(page *reply, wanted form.Values) *webForm {
	for range mostPasses {
		f, changed := page.is(200).form("#slip"), false
		for name := range f.boxes {
			held, value := f.values[name], wanted[form.Key(name)]
			if f.takes(name, value) && (len(held) == 0 && value != "" || len(held) > 0 && held[len(held)-1] != value) {
				f, changed = f.set(name, value), true
			}
		}
		if !changed {
			return f
		}
		page = f.check()
	}
	panic("the form does not keep what is typed: " + page.text())
}

func TestASlipGoesFromCardToStandings(t *testing.T) {
	v := newVenue(t)
	code := strings.ToLower(v.holder("Ben").Code)
	v.get("/").form("#code").set("code", code[:4]+" "+code[4:]).send().is(200, "Table 1", "Ana")
	before := v.file()
	v.filled("Ben", 1, 2).check().is(200, "Ben wins")
	v.equal(v.file() == before, true)

	v.filled("Ben", 1, 2).send().is(200, "Waiting for Ana to confirm")
	v.slip("Ana").is(200, "Ana 1, Ben 2", "Ana 900, Ben 450").form("Confirm: Ben wins").send().is(200, "Agreed by")
	v.equal(v.loot(), "")
	sure(v.AcceptAgreed())
	v.equal(v.loot(), "[1,2]")
	v.equal(v.now().Rounds[0].Tables[0].Result.Slip.Kills, []int{900, 450})
	v.get("/standings").follow("Ben").is(200, "Ana").follow("Round 1").is(200, "Recorded", "Ben")
}

func TestEndingsAreSent(t *testing.T) {
	v := newVenue(t)
	for field, seats := range map[string][2]int{"conceded": {2, 0}, "timed_out": {0, 2}} {
		v.filled("Ana", 2, 1).set("conceded", "").set("timed_out", "").set(field, "2").send().is(200, "Your slip")
		slip := sure(v.now().SlipClaims()[0].Versions[0].Slip())
		v.equal([2]int{slip.Conceded, slip.TimedOut}, seats)
	}
}

func TestAFaultySlipIsKeptAndNotSent(t *testing.T) {
	v := newVenue(t)
	for _, typed := range []string{"", "3", "-1", "1.5", `"><b>x`, "99999999999999999999", "٢"} {
		page := v.filled("Ana", 2, 1).set("loot.2", typed).send().is(422, "Nothing has been sent")
		kept := page.form("#slip").values
		v.equal([]string{kept.Get("loot.1"), kept.Get("loot.2"), kept.Get("kills.1")}, []string{"2", typed, "900"})
	}
	v.equal(v.claims(), "")
}

func TestWhatIsTheOrganisersCannotBeSent(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	for _, name := range []string{"Ana", "Hal"} {
		for _, extra := range []string{
			"by_hand=mine", "tp.1=20&tp.2=0", "tp=20", "no_show=2", "provisional=yes",
			fmt.Sprintf("%s=%s&vp.1=3&vp.2=0&by_hand=mine", form.EntryKey, form.ByHand),
		} {
			v.filled(name, 2, 1).with(extra).send().is(422, "Only the organiser")
		}
	}
	v.equal(v.claims(), "")
	// Totals are no way round the board.
	v.slip("Ana").form("#slip").
		with(fmt.Sprintf("%s=%s&vp.1=3&vp.2=0&kills.1=0&kills.2=0", form.EntryKey, form.TotalsOnly)).send().is(422)
	v.equal(v.claims(), "")
}

func TestATapOnTheBoardFillsItsBox(t *testing.T) {
	v := simulated(t, desk.Setup{Scenarios: []string{"control"}}, 2, 0)
	page := v.slip(v.now().Cards()[0].Name)
	taps := 0
	for piece := range elements(page.page(), "g") {
		if tap, has := attribute(piece, "data-tap"); has {
			after := page.form("#slip").with("_tap=" + tap).check().is(200).form("#slip")
			v.equal(after.values.Encode() != page.form("#slip").values.Encode(), true)
			taps++
		}
	}
	v.equal(taps, 6)
	for _, tap := range []string{"-1", "999", "x"} {
		v.equal(page.form("#slip").with("_tap="+tap).check().is(200).form("#slip").values, page.form("#slip").values)
	}
}

func TestAStaleFormIsRefusedAndKept(t *testing.T) {
	swap := func(a, b string) func(*venue) {
		return func(v *venue) {
			v.do(desk.Publish(sure(sure(desk.Reopen(v.now().Event, 1)).SwapPlayers(v.id(a), v.id(b)))))
		}
	}
	for name, change := range map[string]func(*venue){
		"another opponent": swap("Ben", "Cy"),
		"another table":    swap("Ana", "Cy"),
		"seats the other way round": func(v *venue) {
			v.do(desk.Withdraw())
			v.publish("Ben Ana, Cy Di, Eve")
		},
		"undo":            func(v *venue) { sure(v.Undo()) },
		"lock":            func(v *venue) { v.ok(v.Lock(true)) },
		"the desk's slip": func(v *venue) { v.record(1, 0, 3) },
		"another scenario": func(v *venue) {
			v.do(desk.Configure("Changed", func(s *scoring.Settings) { s.Schedule[0] = "push" }))
		},
		"an edited scenario": func(v *venue) {
			edited := sure(scoring.ParseScenario(sure(v.now().Scenarios["loot"].TOML())))
			edited.Parts[0].Value[0] *= 2
			v.do(desk.SaveScenario(edited))
		},
		"restore": func(v *venue) {
			v.do(desk.Withdraw())
			v.publish("Ana Cy, Ben Di, Eve")
			backup := sure(v.BackUp())
			v.do(desk.Withdraw())
			v.publish("Ana Ben, Cy Di, Eve")
			v.ok(v.FinishBackups())
			sure(v.Restore(v.Path, backup))
		},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVenue(t)
			v.filled("Ben", 1, 2).send().is(200)
			slip, page := v.filled("Ana", 2, 1), v.slip("Ana")
			change(v)
			before := v.file()
			slip.check().is(409)
			typed := []string{"Loot counters held Ana 2, Ben 1", "Kills Ana 900, Ben 450"}
			if name == "undo" || name == "another scenario" {
				// There is no such slip to read it back by.
				typed = []string{"Loot 1 2", "Kills 2 450"}
			}
			slip.send().is(409, "not been sent").is(409, typed...)
			page.form("Confirm:").send().is(409)
			page.form("Dispute it").set("words", "I had two").send().is(409, "I had two")
			v.equal(v.file() == before, true)
		})
	}
}

func TestAFormWithNoStampIsStale(t *testing.T) {
	v := newVenue(t)
	v.filled("Ana", 2, 1).with("_stamp=").send().is(409, "Kills Ana 900").follow("Look again").is(200).form("#slip")
	v.equal(v.claims(), "")
}

func TestAnotherEventOnTheSamePort(t *testing.T) {
	first, second := newVenue(t), newVenue(t)
	slip, tag := first.filled("Ana", 2, 1), first.get("/").header.Get("ETag")
	second.do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name = "Plate" }))
	first.ok(first.server.Close())
	second.ok(second.server.Close())
	second.server = sure(Listen(second.Desk, Options{Address: first.server.Address()}))

	second.get("/", "If-None-Match", tag).is(200, "Plate")
	slip.send().is(404, "Kills Ana 900")
	slip.action = second.card("Ana") + "/r/1/t/1"
	slip.send().is(409, "Kills Ana 900")
	second.equal(first.claims()+second.claims(), "")
}
