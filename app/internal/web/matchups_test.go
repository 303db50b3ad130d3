package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

// teamVenue has round 1 in play between Oaks and Elms, whose captains are Ana and Ben.
// Ana and Ben are at table 1, Cy and Di at table 2, and Eve is the reserve of Oaks.
func teamVenue(t testing.TB) *venue {
	v := venueOf(t, func(m desk.Muster, path string) (*scoring.Event, error) {
		return m.Create(path, desk.Setup{
			Scenarios: []string{"loot", "invade"}, Rounds: new(2), Seed: new(int64(7)), TeamSize: new(2),
		})
	})
	for i, name := range []string{"Ana", "Ben", "Cy", "Di", "Eve"} {
		v.do(desk.AddToTeam(scoring.Details{Name: name}, []string{"Oaks", "Elms"}[i%2]))
	}
	v.do(desk.SetCaptain(1, v.id("Ana")))
	v.do(desk.SetCaptain(2, v.id("Ben")))
	v.publish("Ana Ben, Cy Di")
	sure(v.Cards())
	return v
}

// matchups fills a captain's form in with games written as "Ana Di, Eve Ben".
func (v *venue) matchups(captain, games string) *webForm {
	v.Helper()
	f := v.get(v.card(captain) + matchupsPath).is(200).form("Send the match-ups")
	for i, game := range strings.Split(games, ",") {
		for side, name := range strings.Fields(game) {
			f.set(fmt.Sprintf("game_%d.%d", i+1, side+1), name)
		}
	}
	return f
}

func (v *venue) bensConfirmation() *webForm {
	v.Helper()
	return v.get(v.card("Ben")).follow("Check and confirm the match-ups").form("Confirm these")
}

func (v *venue) seating() string {
	var games []string
	for _, t := range v.now().Rounds[0].Tables {
		games = append(games, strings.Join(v.now().Names(t.Players), " "))
	}
	return strings.Join(games, ", ")
}

func TestMatchupsNeedBothCaptainsAndTheDesk(t *testing.T) {
	v := teamVenue(t)
	v.get(v.card("Eve")).is(200, "Not playing this round", "Oaks v Elms").lacks("Send the match-ups")
	v.get(v.card("Cy") + matchupsPath).is(403)
	stale := v.filled("Ana", 2, 1)

	sent := v.matchups("Ana", "Ana Di, Eve Ben")
	sent.send()
	sent.send()
	v.get(v.card("Ana")+matchupsPath).is(200, "Waiting for Ben to confirm", "Not playing Cy")
	v.equal(v.now().Acceptable(), "")
	v.equal(v.now().Waiting(nil).Others(), []string{"1 match waits for a captain"})
	listed := func(l desk.Loose) bool {
		return l.Kind == desk.WaitingClaim && strings.Contains(l.Words, "Oaks v Elms")
	}
	v.equal(slices.ContainsFunc(desk.LastLook(v.now()), listed), true)

	unconfirmed, confirm := v.now().Waiting(nil), v.bensConfirmation()
	confirm.send()
	other := sure(v.View(v.Path))
	v.equal(sure(other.Snapshot()).Acceptable(), "1 set of match-ups")
	v.ok(other.Close())
	if _, err := v.AcceptSeen(unconfirmed); err == nil {
		t.Error("match-ups were accepted that the screen had not shown as agreed")
	}
	v.equal(v.seating(), "Ana Ben, Cy Di")

	sure(v.AcceptSeen(v.now().Waiting(nil)))
	v.equal(v.seating(), "Ana Di, Eve Ben")
	confirm.send().lacks("have changed")
	sent.send().lacks("have changed")
	v.equal(v.now().Waiting(nil).Claims(), false)
	v.get(v.card("Cy")).is(200, "Not playing this round")
	stale.send().is(409, "the match-ups have changed since it was opened for Ana and Ben", "You now play Di at table 1")

	sure(v.Undo())
	v.equal(v.seating(), "Ana Ben, Cy Di")
	v.equal(v.now().Acceptable(), "1 set of match-ups")
}

func TestOtherMatchupsReplaceThoseSent(t *testing.T) {
	v := teamVenue(t)
	v.matchups("Ana", "Ana Di, Ana Ben").send().is(422, "Ana is in two games")
	v.equal(len(v.now().MatchClaims()), 0)
	v.matchups("Ana", "Ana Di, Cy Ben").send()
	old := v.bensConfirmation()
	v.matchups("Ana", "Ana Di, Eve Ben").send()
	old.send().is(409, "The match-ups have changed").follow("Look again").is(200, "Eve")
	v.matchups("Ben", "Cy Di, Eve Ben").send()
	v.equal(v.now().Acceptable(), "")
	v.matchups("Ana", "Cy Di, Eve Ben").send()
	v.equal(v.now().Acceptable(), "1 set of match-ups")
	v.get(v.card("Ben") + matchupsPath).form("Take them back").send()
	v.equal(len(v.now().MatchClaims()), 0)
}

func TestMatchupsAreVoidOnceTheDeskChangesTheMatch(t *testing.T) {
	v := teamVenue(t)
	sent := v.matchups("Ana", "Ana Di, Eve Ben")
	sent.send()
	v.bensConfirmation().send()
	v.do(desk.SetMatchups(1, [][]scoring.PlayerID{{v.id("Ana"), v.id("Di")}}))
	v.equal(v.now().Acceptable(), "")
	sent.send().is(409, "The match-ups have changed")
	sure(v.Undo())
	v.equal(v.now().Acceptable(), "")
}

func TestMatchupsNeverUnseatAResult(t *testing.T) {
	for games, want := range map[string]string{"Ana Di, Cy Ben": "Ana Ben, Cy Di", "Ana Ben, Eve Di": "Ana Ben, Eve Di"} {
		v := teamVenue(t)
		v.matchups("Ana", games).send()
		v.bensConfirmation().send()
		v.filled("Ana", 2, 1).send()
		v.filled("Ben", 2, 1).send()
		sure(v.AcceptAgreed())
		v.equal(v.loot(), "[2,1]")
		v.equal(v.seating(), want)
		v.equal(v.now().Acceptable(), "")
	}
}

func TestTeamRanksAreHiddenWithTheOthers(t *testing.T) {
	v := teamVenue(t)
	v.record(1, 2, 1)
	v.get("/rounds").is(200, "Oaks", "Elms", "1 game to come", "Not playing: Eve")
	v.record(2, 2, 1)
	v.get("/standings").is(200, "1 Oaks 1–0–0 2 MP", "2 Elms").follow("Players").is(200, "Ana")
	v.get(v.card("Di")).is(200, "Won by Oaks", "Elms: 2nd of 2 teams")
	v.do(desk.Configure("Hide", func(s *scoring.Settings) { s.HideLastRound = true }))
	v.publish("Ana Di, Cy Ben")
	v.get("/standings/teams").is(200, "hidden until the awards").lacks("Oaks")
	v.get(v.card("Di")).is(200, "Elms v Oaks").lacks("of 2 teams")
	newVenue(t).get("/standings/teams").is(404)
}
