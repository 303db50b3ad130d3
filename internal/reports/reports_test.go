package reports

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"muster/scoring"
)

func TestEveryOfferOfEveryGameIsWritten(t *testing.T) {
	signatures := map[Format]string{
		XLSX: "PK", CSV: "\ufeff", PDF: "%PDF", HTML: "<!DOCTYPE html>", PNG: "\x89PNG", JSON: "{",
	}
	for _, game := range allGames {
		t.Run(game.Profile().ID, func(t *testing.T) {
			t.Parallel()
			e, masters := invented(game, 9, 2), false
			for _, offer := range Offers(e) {
				masters = masters || offer.Report == Masters
				for _, format := range offer.Formats {
					file, _ := export(t, e, Request{Report: offer.Report, Format: format})
					if !bytes.HasPrefix(file, []byte(signatures[format])) {
						t.Errorf("%s as %s starts with %.12q", offer.Report, format, file)
					}
					if bytes.Contains(file, []byte("@example.org")) {
						t.Errorf("%s as %s has an email", offer.Report, format)
					}
				}
			}
			if masters != game.Profile().Armies {
				t.Errorf("Masters offered: %v", masters)
			}
		})
	}
}

func TestAnEventWithNoPlayersRefusesOnlyWhatNeedsARound(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 0, 0)
	for _, offer := range Offers(e) {
		for _, format := range offer.Formats {
			_, err := Write(&bytes.Buffer{}, e, Request{Report: offer.Report, Format: format})
			needRounds := []Report{Pairings, Slips, RoundPack, Awards, Certificates}
			if want := slices.Contains(needRounds, offer.Report); (err != nil) != want {
				t.Errorf("%s as %s: %v", offer.Report, format, err)
			}
		}
	}
}

func TestRefusalsNameTheCauseAndWriteNothing(t *testing.T) {
	e := eventful()
	for want, r := range map[string]Request{
		"It comes as .pdf or .png or .csv.": {Report: Standings, Format: HTML},
		"rules, briefing, pairings, slips":  {Report: "slip", Format: PDF},
		`does not write ".doc" files`:       {Format: "doc"},
		"a4 and letter":                     {Format: PDF, Paper: "a3"},
		"no round 4: the latest is round 3": {Report: Slips, Format: PDF, Round: 4},
		"no round -1":                       {Format: CSV, Round: -1},
		"no round 6: the event has 5":       {Report: Briefing, Format: PDF, Round: 6},
	} {
		var file bytes.Buffer
		if _, err := Write(&file, e, r); err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
			t.Errorf("%+v wrote %d bytes and gave %v, want %q", r, file.Len(), err, want)
		}
	}
}

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAFailedWriteIsReported(t *testing.T) {
	if _, err := Write(fullDisk{}, eventful(), Request{Format: CSV}); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}

func TestWarnings(t *testing.T) {
	hidden := invented(scoring.KingsOfWar(), 4, 5)
	hidden.Settings.HideLastRound = true
	for _, c := range []struct {
		event *scoring.Event
		r     Request
		want  string
	}{
		{hidden, Request{Format: HTML}, "hides the last round's standings"},
		{hidden, Request{Report: Masters, Format: CSV}, "no KoW Masters id"},
		{hidden, Request{Format: HTML, Round: 2}, "not of round 2 alone"},
		{eventful(), Request{Report: Masters, Format: CSV}, "2 rounds are still to be played. 1 result is still to come. " +
			"1 result is provisional. Kills are missing from 1 result."},
		{eventful(), Request{Format: PNG}, "cannot draw some letters of Dee 🎲"},
		{eventful(), Request{Report: Slips, Format: PDF}, "cannot draw some letters of Dee 🎲"},
	} {
		_, warnings := export(t, c.event, c.r)
		contains(t, strings.Join(warnings, " "), c.want)
	}
}

func TestStatisticsCountGamesReallyPlayed(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 9, 1)
	for i, faction := range []string{"Elves", "Orcs", "elves", "Orcs", "Ogres", "Ogres", "Orcs", "", "Undead"} {
		e.Players[i].Faction = faction
	}
	for i, slip := range []scoring.Slip{{VP: []int{5, 2}}, {VP: []int{3, 3}}, {NoShow: 1}, {VP: []int{1, 4}}, {}} {
		table := &e.Rounds[0].Tables[i]
		table.Players = []scoring.PlayerID{scoring.PlayerID(2*i + 1), scoring.PlayerID(2*i + 2)}[:len(table.Players)]
		table.Result = must(e.Score(1, *table, slip))
	}
	same(t, Statistics(e), Stats{
		Factions:  []FactionStats{{"Elves", 2, 1, 1, 0, 8}, {"Orcs", 3, 0, 1, 2, 6}},
		Scenarios: []ScenarioStats{{"Stockpile", 3, 1, 12, 6}},
	})
}
