package desk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/format"
	"muster/internal/formats"
	"muster/scoring"
)

// sixRanked has played one round, which ranks Ana, Ben, Cy, Di, Ed and Flo in that order.
func sixRanked(t *testing.T) *day {
	d := newDay(t, "Ana Ben Cy Di Ed Flo")
	d.byHand("Ana Flo, Ben Ed, Cy Di")
	d.do(slips(cutSlip("Ana", "Flo", "[5, 0]", "")+cutSlip("Ben", "Ed", "[4, 1]", "")+
		cutSlip("Cy", "Di", "[3, 2]", ""), ""))
	d.equal(d.finalOrder(), "Ana Ben Cy Di Ed Flo")
	return d
}

func (d *day) finalOrder() string {
	var names []string
	for _, s := range d.now().Latest() {
		names = append(names, s.Player.Name)
	}
	return strings.Join(names, " ")
}

func inRoundOf(round int, slip string) string {
	return fmt.Sprintf(`{"round": %d, %s`, round, slip[1:])
}

func TestACutSetsTheScheduleAndGivesItBack(t *testing.T) {
	d := sixRanked(t)
	d.refuses(MakeCut(scoring.Cut{Top: 7}), "Only 6 are still in")
	d.refuses(MakeCut(scoring.Cut{Top: 3, ThirdPlace: true}), "4 or more")
	d.do(MakeCut(scoring.Cut{Top: 6}))
	d.equal(len(d.now().Settings.Schedule), 4)
	d.do(Drop(d.id("Ana")))
	d.do(Drop(d.id("Ben")))
	d.equal(len(d.now().Settings.Schedule), 3)
	d.do(PairNext())
	d.equal(d.meetings(d.latest()), "Cy Flo, Di Ed")
	d.refuses(TakeBackCut(), "withdraw its rounds first")
	d.do(Withdraw())
	d.equal(d.now().Seeds, []scoring.Seed{})
	d.do(TakeBackCut())
	d.equal(len(d.now().Settings.Schedule), 5)
}

func TestOnlyGamesForTwoHaveACut(t *testing.T) {
	for game, why := range map[string]string{"mordheim": "always between two", "final-ritual": "co-operative"} {
		simulated(t, game, 8, 1).refuses(MakeCut(scoring.Cut{Top: 4}), why)
	}
}

func TestASwissCorrectionLeavesTheBracket(t *testing.T) {
	d := sixRanked(t)
	d.do(MakeCut(scoring.Cut{Top: 2}))
	d.do(PairNext())
	correction := slips(inRoundOf(1, cutSlip("Ed", "Ben", "[4, 1]", "")), "wrong way round")
	const note = "Ed would have been in the cut, in place of Ben. The bracket stands"
	d.equal(sure(d.Foresee(correction)).Cut, note+".")
	d.equal(strings.HasSuffix(d.do(correction), note), true)
	d.equal(slices.ContainsFunc(LastLook(d.now()), func(l Loose) bool { return l.Kind == CutInDoubt }), true)
	d.do(slips(cutSlip("Ben", "Ana", "[3, 2]", ""), ""))
	d.equal(d.finalOrder(), "Ben Ana Ed Cy Di Flo")
}

func TestALaterRoundHoldsThoseWhoWentThrough(t *testing.T) {
	d := sixRanked(t)
	d.do(MakeCut(scoring.Cut{Top: 4}))
	d.refuses(d.handMade("Ana Ben, Cy Di"), "fixes the game of Ana and Di")
	d.do(PairNext())
	d.do(slips(cutSlip("Di", "Ana", "[3, 2]", "")+cutSlip("Ben", "Cy", "[3, 2]", ""), ""))
	d.do(PairNext())
	d.refuses(slips(inRoundOf(2, cutSlip("Ana", "Di", "[3, 2]", "")), "wrong"), "Ana through in place of Di")
	d.do(slips(inRoundOf(2, cutSlip("Di", "Ana", "[2, 2]", "")), "it was a draw"))
	d.do(ClearResult(2, publishedTable(d.now().Event, d.id("Ana"), 2).Number, ""))
	d.refuses(slips(inRoundOf(2, cutSlip("Ana", "Di", "[3, 2]", "")), ""), "Ana through in place of Di")
	d.do(slips(inRoundOf(2, cutSlip("Di", "Ana", "[4, 2]", "")), ""))
	d.equal(d.now().Advances, []scoring.Advance{})
	d.do(Disqualify(d.id("Di"), true))
	d.do(PublishFrom(Repair))
	d.equal(d.finalOrder(), "Ben Ana Cy Ed Flo Di")
	d.equal(formats.Finished(d.now().Event), true)
}

func TestADrawnFinalWaitsForItsWinner(t *testing.T) {
	d := sixRanked(t)
	d.do(MakeCut(scoring.Cut{Top: 2}))
	d.do(PairNext())
	d.refuses(Advance(format.SideID(d.id("Ben"))), "not over yet")
	d.refuses(slips(cutSlip("Ben", "Ana", "[3, 2]", `, "advances": 2`), ""), "Ben won")
	d.refuses(slips(cutSlip("Ben", "Ana", "[2, 2]", `, "advances": 3`), ""), "must be a seat")
	d.do(slips(cutSlip("Ben", "Ana", "[2, 2]", ""), ""))
	d.equal(d.now().Progress().Next, SendThrough)
	d.equal(WhyProposed(d.now().Event, Undecided(d.now().Event)[0]), "Ben has more kills, 500 to 400.")
	d.refuses(Advance(format.SideID(d.id("Cy"))), "no knockout match")
	d.do(Advance(format.SideID(d.id("Ben"))))
	d.refuses(slips(cutSlip("Ben", "Ana", "[2, 2]", `, "advances": 2`), ""), "needs a reason")
	d.equal(d.finalOrder(), "Ben Ana Cy Di Ed Flo")
	d.equal(d.now().Progress().Next, Finish)
}

func TestGrudgesByesAndTheRingerStayOutOfACut(t *testing.T) {
	d := sixRanked(t)
	d.do(AddPlayer(scoring.Details{Name: "Rex"}, true))
	d.do(AddRequest(scoring.Request{Players: [2]scoring.PlayerID{d.id("Ana"), d.id("Flo")}, Round: 2}))
	d.do(AddRequest(scoring.Request{Players: [2]scoring.PlayerID{d.id("Ben"), d.id("Cy")}}))
	d.do(AskBye(scoring.AskedBye{Player: d.id("Ben"), Round: 2, Worth: scoring.WorthDraw}))
	d.do(MakeCut(scoring.Cut{Top: 3, OthersPlayOn: true}))
	d.do(PairNext())
	got := d.meetings(d.latest())
	d.equal(strings.HasPrefix(got, "Ana, Ben Cy, ") && strings.Contains(got, " Rex"), true)
}

func TestTeamsDrawTheirFinal(t *testing.T) {
	path := eventPath(t)
	setup := Setup{Scenarios: []string{"push"}, Seed: new(int64(7)), TeamSize: new(2)}
	sure(muster.Simulate(path, Simulation{Setup: setup, Players: 12, Played: 2}))
	d := openDay(t, path)
	d.do(action(func(e *scoring.Event) (string, error) { return "Cut", inventCut(e, scoring.Cut{Top: 3}, seeded(1)) }))
	players := d.finalOrder()
	d.do(PairNext())
	final := formats.Bracket(d.now().Event).Rounds[1].Matches[0]
	d.equal(len(d.latest().Tables), 2)
	var drawn []scoring.Submission
	for _, table := range final.Tables {
		drawn = append(drawn, scoring.Submission{Table: table, Slip: scoring.Slip{VP: []int{2, 2}, Kills: []int{500, 500}}})
	}
	d.do(RecordDecided(drawn, ""))
	d.equal(d.now().Progress().Next, SendThrough)
	high, low := final.Seated()
	d.equal(Undecided(d.now().Event)[0].Proposal().Name, high.Name)
	d.do(Advance(sure(FindSide(d.now().Event, low.Name))))
	table := formats.Of(d.now().Event).Table(d.now().Event, 4)
	d.equal([]string{table[0].Name, table[1].Name}, []string{low.Name, high.Name})
	d.equal(table[2].Reached, "Lost in the semi-finals")
	d.equal(len(table), 6)
	d.equal(d.finalOrder(), players)
	d.equal(d.now().Progress().Next, Finish)
}
