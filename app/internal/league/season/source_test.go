package season

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/league"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

var muster = desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: noon}

func simulated(t *testing.T, s desk.Simulation) (string, *scoring.Event) {
	path := filepath.Join(t.TempDir(), "e"+desk.Extension)
	s.Name, s.Seed, s.Rounds = "Spring", new(int64(1)), new(2)
	return path, sure(muster.Simulate(path, s))
}

func TestAnEventIsReadAndNeverWritten(t *testing.T) {
	path, e := simulated(t, desk.Simulation{Players: 7, Played: 2})
	before, beside := sure(os.ReadFile(path)), len(sure(os.ReadDir(filepath.Dir(path))))
	kept := sure(ReadSource(muster, path, Options{}))
	equal(t, bytes.Equal(sure(os.ReadFile(path)), before), true)
	equal(t, len(sure(os.ReadDir(filepath.Dir(path)))), beside)
	equal(t, kept.Date, string(scoring.DayOf(noon().Local())))
	equal(t, [3]int{kept.Players, len(kept.Places), len(kept.Games)}, [3]int{7, 7, 6})
	moved := path + ".moved"
	must(os.Rename(path, moved))
	equal(t, sure(ReadSource(muster, moved, Options{})), kept)

	_, err := FromEvent(e, "id", Options{})
	refused(t, err, NeedsDate, "no date")
	e.Settings.Date = "2027-05-01"
	equal(t, sure(FromEvent(e, "id", Options{})).Date, "2027-05-01")
	equal(t, sure(FromEvent(e, "id", Options{Date: "2027-05-02"})).Date, "2027-05-02")
	first := &e.Rounds[0].Tables[0]
	first.Result = sure(e.Score(1, *first, scoring.Slip{NoShow: 1}))
	equal(t, len(sure(FromEvent(e, "id", Options{})).Games), 5)
	first.Result = nil
	_, err = FromEvent(e, "id", Options{})
	refused(t, err, Unfinished, "Round 1 lacks 1 result")
}

func TestAnEventOfAnOlderFormatIsNotUpgraded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old")
	before := sure(os.ReadFile("../../../../testdata/format-1/kings-of-war.muster"))
	must(os.WriteFile(path, before, 0o600))
	if _, err := ReadSource(muster, path, Options{}); err != nil {
		refused(t, err, Unfinished, "not finished")
	}
	equal(t, bytes.Equal(sure(os.ReadFile(path)), before), true)
}

func TestACutDecidesThePlacesOnceItsFinalIsPlayed(t *testing.T) {
	path, e := simulated(t, desk.Simulation{Players: 8, Played: 2, Cut: scoring.Cut{Top: 2}})
	_, err := ReadSource(muster, path, Options{})
	refused(t, err, Unfinished, "1 round is still to be played")
	swiss := formats.Standings(e, 2)
	final := scoring.Table{Number: 1, Players: []scoring.PlayerID{swiss[0].Player.ID, swiss[1].Player.ID}}
	final.Result = sure(e.Score(3, final, scoring.Slip{Conceded: 1}))
	e.Rounds = append(e.Rounds, scoring.Round{Number: 3, Tables: []scoring.Table{final}})
	kept := sure(FromEvent(e, "id", Options{Date: "2027-03-06"}))
	equal(t, kept.Places[0].Name, swiss[1].Player.Name)
	equal(t, kept.Games[8], league.Game{Round: 3, Seats: [2]int{1, 0}, Outcome: scoring.Loss})
}

func TestBothOfAPairTakeItsPlaceAndNoRating(t *testing.T) {
	path, e := simulated(t, desk.Simulation{Setup: desk.Setup{Doubles: new(true)}, Players: 8, Played: 2})
	kept := sure(ReadSource(muster, path, Options{}))
	equal(t, [3]int{kept.Players, len(kept.Places), len(kept.Games)}, [3]int{len(e.Players), 2 * len(e.Players), 0})
	for i, person := range e.PairOf(e.Standings(2)[0].Player.ID) {
		equal(t, [3]any{kept.Places[i].Name, kept.Places[i].Faction, kept.Places[i].Place},
			[3]any{person.Name, person.Faction, 1})
	}
}

func fromSheet(t *testing.T, text string, o Options) (league.Event, error) {
	path := filepath.Join(t.TempDir(), "Open.csv")
	must(os.WriteFile(path, []byte(text), 0o600))
	return ReadSource(muster, path, o)
}

func TestASheetOfPlaces(t *testing.T) {
	const text = "Spring Open;;;;\nPLACE;Name;Club;Army;TP\n1st;Ana;Oaks;Elves;12,5\n=2;Ben;;;9\n2;Cy;;;\n"
	equal(t, sure(fromSheet(t, text, Options{Date: "2027-03-06", Players: 20, TwoDay: true})), league.Event{
		Key: "Open.csv 2027-03-06", Name: "Open", Date: "2027-03-06", Players: 20, TwoDay: true,
		Places: []league.Place{
			{Name: "Ana", Club: "Oaks", Faction: "Elves", Place: 1, Sixtieths: 750},
			{Name: "Ben", Place: 2, Sixtieths: 540}, {Name: "Cy", Place: 2},
		},
	})
}

func TestABadSheetIsRefusedByRow(t *testing.T) {
	const start = "Name,Place,TP\nAna,1,5\n"
	for row, words := range map[string]string{
		"Ben,,": "Ben has no place", "Ben,0,": `"0"`, "Ben,-2,": `"-2"`, "Ben,1.5,": `"1.5"`, "Ben,DNF,": `"DNF"`,
		"Ben,3,": "3 among 2 players", ",2,": "name is missing", "ana,2,": "row 2 too", "Ben,2,NaN": "for TP",
	} {
		_, err := fromSheet(t, start+row, Options{Date: "2027-03-06"})
		refused(t, err, league.BadPlace, words)
		equal(t, say.SubjectOf(err).Item, 3)
	}
	_, err := fromSheet(t, "Name,Club\nAna,Oaks\n", Options{})
	refused(t, err, BadSheet, "Name and Place")
	_, err = fromSheet(t, start, Options{Date: "2027-02-30"})
	refused(t, err, NeedsDate, "2027-02-30")
	_, err = fromSheet(t, start+"Ben,2,", Options{Date: "2027-03-06", Players: 1})
	refused(t, err, league.BadPlace, "lists 2 players")
}
