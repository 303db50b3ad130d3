package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"muster/db"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/games"
	"muster/reports"
	"muster/scoring"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fullEvents have between them something in every field of an event. A field that is added must be filled in in one.
func fullEvents(t *testing.T) []*scoring.Event {
	return []*scoring.Event{
		workedEvent(t),
		describedEvent(),
		doublesEvent(),
		teamEvent(),
		cutEvent(t),
	}
}

func doublesEvent() *scoring.Event {
	e := describedEvent()
	e.Settings.Doubles = true
	e.Players = []scoring.Player{{ID: 1, Details: scoring.Details{Name: "Crows"}, Status: scoring.Active}}
	doubles.Set(e, 1, scoring.Pair{{Name: "Ana", Faction: "Corsairs"}, {Name: "Ben"}})
	e.Members[0].Imported = e.Members[0].Person
	e.ImportedPlaces = []scoring.ImportedPlace{{Player: 1, Team: "Oaks", Captain: true, Reserve: true}}
	return e
}

func teamEvent() *scoring.Event {
	e := sure(scoring.NewEvent(scoring.KingsOfWar(), "Teams", 1))
	e.Settings.Teams = scoring.TeamRules{
		Size: 2, Match: scoring.MatchByGames, DrawMargin: 1, Win: 3, Draw: 2, Loss: 1, Cap: []int{5, 9}, WinBonus: 1,
		Order: []scoring.TeamKey{scoring.TeamPoints},
	}
	for i, name := range []string{"Ana", "Ben"} {
		p := scoring.Player{ID: scoring.PlayerID(i + 1), Details: scoring.Details{Name: name}, Status: scoring.Active}
		e.Players = append(e.Players, p)
		team := teams.Add(e, name+"'s team")
		teams.Place(e, p.ID, team.ID)
		team.Captain = p.ID
	}
	e.Rounds = []scoring.Round{{Number: 1, Tables: []scoring.Table{{Number: 1, Players: []scoring.PlayerID{1, 2}}}}}
	e.Matches = []scoring.Match{{Round: 1, Teams: [2]scoring.TeamID{1, 2}}}
	e.TeamAdjustments = []scoring.TeamAdjustment{{Team: 1, Round: 1, InMatch: true, Points: -2, Reason: "Late list"}}
	e.Settings.Judging.SportsEachGame, e.Settings.Judging.FactionLeast = true, 2
	e.Settings.Date, e.Settings.Venue, e.Settings.Timetable = "2027-03-06", "Corn Hall", []string{"09:30 Round 1"}
	e.Settings.EntryFee, e.Settings.TopTables = true, 2
	e.Settings.Lists = scoring.ListRules{Wanted: true, Due: "2027-02-27", Bonus: 2, Revealed: true}
	e.Settings.Lists.WithRound1, e.Squads[1].Reserve = true, true
	e.Paperwork = []scoring.Paperwork{{Player: 2, Paid: true, Received: "2027-02-20", List: "Ogres\n2300", Checked: true}}
	e.Ratings = []scoring.Rating{{Hundredths: 150000}, {Player: 2, Hundredths: 151625}}
	e.Logos = []scoring.Logo{
		{PNG: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="},
	}
	e.Rubric = []scoring.Criterion{{Name: "Basing", Most: 20}}
	e.RubricMarks = []scoring.RubricMark{{Player: 1, Judge: "Greta", Criterion: 1, Points: 7}}
	e.GameMarks = []scoring.GameMark{{Round: 1, From: 1, For: 2, Points: 9}}
	e.Prizes = []scoring.Prize{{Kind: scoring.ChosenPrize, Title: "Best hat", Off: true, Player: 1, Team: 2}}
	return e
}

func describedEvent() *scoring.Event {
	e := sure(scoring.NewEvent(scoring.Other(), "Described", 1))
	sure(0, e.SetGame(&scoring.GameDefinition{
		ID: "harbour-raid", Name: "Harbour Raid", VPLabel: "Plunder", KillsLabel: "Sunk", Factions: []string{"Corsairs"},
	}))
	e.Settings.Format, e.Circle = scoring.RoundRobin, []scoring.Seed{{Side: 2}, {}}
	return e
}

func workedEvent(t *testing.T) *scoring.Event {
	store := sure(db.Open("testdata/format-1/kings-of-war-worked.muster", db.Options{Games: games.All(), ReadOnly: true}))
	e := sure(store.State()).Event.Clone()
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	s, p := &e.Settings, &e.Players[0]
	s.PairOnBattle, s.CheckIn, s.NoKills, s.Unplayed.RingerAsBye, s.Judging.OverallPodium = true, true, true, true, true
	u := &s.Unplayed
	u.Capped, u.ConcederNeverLeads, u.ConcederScoresNothing, u.TimedOutScoresNothing = true, true, true, true
	u.WalkoverTP, u.ConcederTP, u.TimedOutTP = scoring.Fixed(4), scoring.Fixed(-1), scoring.Fixed(2)
	s.Judging.SportingTie = scoring.LowerPlace
	e.AskedByes = []scoring.AskedBye{{Player: 1, Round: 9, Worth: scoring.WorthDraw}}
	p.Allies, p.ListLink = "Ogres", "lists/ada.pdf"
	p.Imported = p.Details
	e.Rounds[0].Tables[0].Host, e.Rounds[0].Warnings = "Greta", []string{"A warning."}
	e.Records = []scoring.Record{{Player: 1, Round: 1, Kind: "note", Data: json.RawMessage(`{"a":1}`)}}
	if err := e.Rescore(); err != nil {
		t.Fatal(err)
	}
	return e
}

// shared are the types that are never changed once made, and have tests of their own.
var shared = []reflect.Type{
	reflect.TypeFor[scoring.Game](), reflect.TypeFor[*scoring.System](), reflect.TypeFor[*scoring.Scenario](),
	reflect.TypeFor[*scoring.Result](), reflect.TypeFor[json.RawMessage](),
}

// replacedWhole are the lists that an edit replaces, and never changes in place.
var replacedWhole = []string{".Rounds.Tables.Players", ".Rounds.Warnings"}

// walk visits each field of a value, and that of a twin, by its path.
func walk(path string, v, twin reflect.Value, visit func(path string, v, twin reflect.Value)) {
	visit(path, v, twin)
	switch {
	case slices.Contains(shared, v.Type()):
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			walk(path+"."+v.Type().Field(i).Name, v.Field(i), twin.Field(i), visit)
		}
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
		for i := range v.Len() {
			walk(path, v.Index(i), twin.Index(i), visit)
		}
	}
}

func TestTheFullEventsHaveEveryFieldAndACloneSharesNone(t *testing.T) {
	filled := map[string]bool{}
	visit := func(path string, v, twin reflect.Value) {
		filled[path] = filled[path] || !v.IsZero()
		editable := !slices.Contains(shared, v.Type()) && !slices.Contains(replacedWhole, path)
		refers := v.Kind() == reflect.Slice || v.Kind() == reflect.Map || v.Kind() == reflect.Pointer
		if editable && refers && !v.IsZero() && v.Pointer() == twin.Pointer() {
			t.Errorf("a clone shares Event%s", path)
		}
	}
	for _, e := range fullEvents(t) {
		walk("", reflect.ValueOf(*e), reflect.ValueOf(*e.Clone()), visit)
	}
	for path, is := range filled {
		if !is {
			t.Errorf("fullEvents leave Event%s empty, so nothing shows that it is kept", path)
		}
	}
}

func sameEvent(t *testing.T, what string, got, want *scoring.Event) {
	t.Helper()
	alike := cmp.Options{
		cmpopts.EquateEmpty(), cmp.Comparer((*scoring.Result).Same),
		cmp.Comparer(func(a, b scoring.Game) bool { return reflect.DeepEqual(a.Profile(), b.Profile()) }),
	}
	if diff := cmp.Diff(want, got, alike); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, strings.TrimSpace(diff))
	}
}

func TestEveryFieldIsStoredJournalledAndArchived(t *testing.T) {
	for _, full := range fullEvents(t) {
		storeJournalAndArchive(t, full)
	}
}

func storeJournalAndArchive(t *testing.T, full *scoring.Event) {
	game := sure(scoring.FindGame(games.All(), full.Game.Profile().ID))
	bare := sure(scoring.NewEvent(game, "Bare", 1))
	sameEvent(t, "a clone", full.Clone(), full)
	path, options := filepath.Join(t.TempDir(), "e.muster"), db.Options{Games: games.All()}
	sure(0, db.Create(path, bare, "Created", time.Now()))
	// Each step opens the file afresh, so that nothing comes from memory.
	after := func(step func(*db.Store)) *scoring.Event {
		writer, reader := sure(db.Open(path, options)), sure(db.Open(path, options))
		step(writer)
		e := sure(reader.State()).Event
		sure(sure(0, writer.Close()), reader.Close())
		return e
	}
	var fill db.Edit = func(e *scoring.Event) (db.Change, error) {
		*e = *full.Clone()
		return db.Change{Words: "Filled"}, nil
	}
	sameEvent(t, "stored", after(func(s *db.Store) { sure(s.Write(fill)) }), full)
	sameEvent(t, "undone", after(func(s *db.Store) { sure(s.Undo()) }), bare)
	sameEvent(t, "redone", after(func(s *db.Store) { sure(s.Redo()) }), full)

	var archive bytes.Buffer
	sure(reports.Write(&archive, full, reports.Request{Format: reports.JSON, Private: true}))
	sameEvent(t, "archived", sure(reports.ReadArchive(archive.Bytes(), games.All())), full)
}

func cutEvent(t *testing.T) *scoring.Event {
	e := workedEvent(t)
	e.Cuts = []scoring.Cut{{After: 1, Top: 4, Reseed: true, ThirdPlace: true, OthersPlayOn: true, Planned: "push"}}
	e.Seeds, e.Advances = []scoring.Seed{{Side: 2}, {Side: 1}}, []scoring.Advance{{Round: 2, Side: 1}}
	return e
}
