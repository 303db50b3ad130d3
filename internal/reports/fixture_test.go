package reports

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"muster/internal/games"
	"muster/scoring"
)

var (
	allGames = games.All()
	noon     = time.Date(2026, 3, 14, 12, 5, 0, 0, time.UTC)

	awkwardNames = []string{
		"=1+1", "<b>Bo</b>", "Dee 🎲", "山田太郎", "Émile Żółć",
		"Maximiliana Featherstonehaugh-Cholmondeley of the Upper Marches (Oakham)",
	}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// invented gives an event whose first players have the awkward names, with some rounds played in full.
func invented(game scoring.Game, players, rounds int) *scoring.Event {
	e, p := must(scoring.NewEvent(game, "Oak & Ash Open", 7)), game.Profile()
	random := rand.New(rand.NewPCG(1, 2))
	firsts := []string{"Ana", "Ben", "Carys", "Dev", "Elspeth", "Femi", "Gwen"}
	lasts := []string{"Reed", "Okafor", "Lindqvist", "Marsh", "Whitlock"}
	for i := range players {
		name := firsts[i%7] + " " + lasts[i%5] + when(i >= 35, fmt.Sprint(" ", i))
		if i < len(awkwardNames) {
			name = awkwardNames[i]
		}
		club := []string{"Oakham Reavers", "Ash Vale", ""}[i%3]
		details := scoring.Details{Name: name, Club: club, Email: fmt.Sprintf("p%d@example.org", i)}
		if len(p.Factions) > 0 {
			details.Faction = p.Factions[i%min(len(p.Factions), 9)]
		}
		player := scoring.Player{ID: scoring.PlayerID(i + 1), Details: details, Imported: details, Status: scoring.Active}
		e.Players = append(e.Players, player)
	}
	keepRecords := func() {
		if campaign, carries := game.(scoring.Campaign); carries {
			e.Records = append(e.Records, must(campaign.InventRecords(e, random))...)
		}
	}
	keepRecords()
	for number := 1; number <= rounds; number++ {
		var ids []scoring.PlayerID
		for _, i := range random.Perm(players) {
			ids = append(ids, e.Players[i].ID)
		}
		round := scoring.Round{Number: number}
		for seated := range slices.Chunk(ids, p.MaxSeats) {
			t, slip := scoring.Table{Players: seated}, scoring.Slip{}
			if len(seated) >= p.MinSeats {
				t.Number, t.Host = len(round.Tables)+1, when(p.HostWord != "", "Hal")
				slip = game.Invent(e, e.Rules(number), seated, random)
			}
			t.Result = must(e.Score(number, t, slip))
			round.Tables = append(round.Tables, t)
		}
		e.Rounds = append(e.Rounds, round)
		keepRecords()
	}
	return e
}

// eventful is a Kings of War event with every kind of result in its third and latest round.
func eventful() *scoring.Event {
	e := invented(scoring.KingsOfWar(), 25, 3)
	tables := e.Rounds[2].Tables
	provisional, noKills := tables[0].Result.Slip, tables[1].Result.Slip
	provisional.Provisional, noKills.Kills = true, nil
	for i, slip := range []scoring.Slip{
		provisional, noKills, {NoShow: 2}, {Conceded: 1, Kills: []int{100, 900}},
		{ByHand: "Judge's ruling", VP: []int{9, 0}, Kills: []int{10, 20}},
	} {
		tables[i].Result = must(e.Score(3, tables[i], slip))
	}
	tables[5].Result, tables[5].Reason = nil, "Avoids a rematch"
	e.Settings.RankingsID, e.Settings.Judging.Votes = "412", true
	e.Players[7].Status, e.Players[0].Allies, e.Players[0].ListLink = scoring.Dropped, "Ogres", "https://example.org/list"
	e.Adjustments = []scoring.Adjustment{{Player: 1, Round: 1, Points: -20, Reason: "Late list"}}
	e.Marks = []scoring.Mark{{Player: 2, Kind: scoring.Paint, Points: 8}}
	e.Votes = []scoring.Vote{{Voter: e.Rounds[0].Tables[0].Players[0], Choice: 1, For: e.Rounds[0].Tables[0].Players[1]}}
	e.Requests = []scoring.Request{{Players: [2]scoring.PlayerID{9, 10}}}
	return e
}

func export(t testing.TB, e *scoring.Event, r Request) (file []byte, warnings []string) {
	t.Helper()
	var buffer bytes.Buffer
	r.Now = noon
	warnings, err := Write(&buffer, e, r)
	if err != nil {
		t.Fatalf("%s as %s: %v", r.Report, r.Format, err)
	}
	return buffer.Bytes(), warnings
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// contains checks that the text has each of the words, in that order.
func contains(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		_, rest, found := strings.Cut(text, word)
		if !found {
			t.Errorf("%q is not in %.600q", word, text)
			return
		}
		text = rest
	}
}
