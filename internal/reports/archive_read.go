package reports

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"muster/internal/logo"
	"muster/internal/strict"
	"muster/scoring"
)

// ReadArchive loads what the Archive report wrote, scoring every slip again. It refuses
// unknown keys, a newer format, and an event that contradicts itself.
func ReadArchive(data []byte, games []scoring.Game) (*scoring.Event, error) {
	a, err := decodeArchive(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	e, err := a.event(games)
	if err != nil {
		return nil, err
	}
	// Scoring relies on the rounds and the players being sound.
	if err := e.Validate(); err != nil {
		return nil, err
	}
	for r, round := range a.Rounds {
		for i, kept := range round.Tables {
			t := &e.Rounds[r].Tables[i]
			if t.Result, err = rescore(e, round.Round, *t, kept.Slip); err != nil {
				return nil, fmt.Errorf("The slip of round %d, table %d cannot be scored. %w", round.Round, t.Number, err)
			}
		}
		// Byes, which are table 0, go last.
		place := func(t scoring.Table) int { return cmp.Or(t.Number, scoring.MaxTable+1) }
		slices.SortStableFunc(e.Rounds[r].Tables, func(a, b scoring.Table) int { return place(a) - place(b) })
	}
	if err := e.Validate(); err != nil {
		return nil, err
	}
	return e, nil
}

func rescore(e *scoring.Event, round int, t scoring.Table, fields scoring.Facts) (*scoring.Result, error) {
	switch {
	case t.IsBye() && fields != nil:
		return nil, errors.New("Table 0 is a bye, which has no slip.")
	case !t.IsBye() && fields == nil:
		return nil, nil
	}
	slip, err := scoring.SlipOf(fields)
	if err != nil {
		return nil, err
	}
	return e.Score(round, t, slip)
}

func decodeArchive(data []byte) (*archive, error) {
	// The format is read by itself, so that a newer file is not blamed for its new keys.
	var head struct{ Format int }
	err := json.Unmarshal(data, &head)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		_, fault := strict.One(data)
		return nil, fmt.Errorf("The file is not valid JSON. %w", fault)
	}
	if err != nil || head.Format < 1 {
		return nil, errors.New(`The file is not a Muster archive: it has no "format" number.`)
	}
	if head.Format > archiveFormat {
		return nil, fmt.Errorf("The archive has format %d and this Muster reads up to format %d. It needs a newer Muster.",
			head.Format, archiveFormat)
	}
	var a archive
	if err := strict.Decode(data, &a); err != nil {
		return nil, fmt.Errorf("The archive cannot be read. %w", err)
	}
	return &a, nil
}

// event gives the archive's event without its results.
func (a *archive) event(games []scoring.Game) (e *scoring.Event, err error) {
	e = &scoring.Event{
		Settings: a.Settings, Scenarios: map[string]*scoring.Scenario{}, Players: a.Players,
		Requests: a.Requests, Adjustments: a.Adjustments, Marks: a.Marks, Votes: a.Votes, Records: a.Records,
		AskedByes: a.AskedByes,
		Teams:     a.Teams, Squads: a.Squads, Matches: a.Matches, TeamAdjustments: a.TeamAdjustments,
		ImportedPlaces: a.ImportedPlaces,
		Members:        a.Members, Cuts: a.Cuts, Seeds: a.Seeds, Advances: a.Advances, Circle: a.Circle,
		Rubric: a.Rubric, RubricMarks: a.RubricMarks, GameMarks: a.GameMarks, Prizes: a.Prizes,
		Paperwork: a.Paperwork, Logos: a.Logos, Ratings: a.Ratings,
	}
	if e.Game, err = scoring.FindGame(games, a.Game); err != nil {
		return nil, err
	}
	e.FitGame()
	if _, err := logo.Of(e); err != nil {
		return nil, err
	}
	if e.System, err = scoring.ParseSystem(a.System); err != nil {
		return nil, fmt.Errorf("The archive's scoring system is faulty. %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(a.Scenarios)) {
		if e.Scenarios[id], err = scoring.ParseScenario(a.Scenarios[id]); err != nil {
			return nil, fmt.Errorf("The archive's scenario %q is faulty. %w", id, err)
		}
		if own := e.Scenarios[id].ID; own != id {
			return nil, fmt.Errorf("The archive's scenario %q calls itself %q.", id, own)
		}
	}
	for i, record := range e.Records {
		// The archive is indented, and a record is compared byte for byte.
		var compact bytes.Buffer
		if err := json.Compact(&compact, record.Data); err != nil {
			return nil, fmt.Errorf("Record %d of the archive has no data.", i+1)
		}
		e.Records[i].Data = compact.Bytes()
	}
	for _, kept := range a.Rounds {
		round := scoring.Round{Number: kept.Round, Warnings: kept.Warnings}
		for _, t := range kept.Tables {
			table := scoring.Table{Number: t.Table, Players: t.Players, Host: t.Host, Reason: t.Reason}
			round.Tables = append(round.Tables, table)
		}
		e.Rounds = append(e.Rounds, round)
	}
	return e, nil
}
