package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"muster/internal/paperwork"
	"muster/internal/say"
	"muster/scoring"
)

// archiveFormat is the newest that can be read. It rises whenever an older Muster could no longer load an archive.
const archiveFormat = 2

// archive holds facts alone. Scores are worked out again from the slips when it is read.
type archive struct {
	Format   int              `json:"format"`
	Exported time.Time        `json:"exported,omitzero"`
	Game     string           `json:"game"`
	Settings scoring.Settings `json:"settings"`
	// System and Scenarios are the TOML of the event's own definitions.
	System      string               `json:"system"`
	Scenarios   map[string]string    `json:"scenarios"`
	Players     []scoring.Player     `json:"players,omitempty"`
	Rounds      []archivedRound      `json:"rounds,omitempty"`
	Requests    []scoring.Request    `json:"requests,omitempty"`
	AskedByes   []scoring.AskedBye   `json:"asked_byes,omitempty"`
	Adjustments []scoring.Adjustment `json:"adjustments,omitempty"`
	Marks       []scoring.Mark       `json:"marks,omitempty"`
	Votes       []scoring.Vote       `json:"votes,omitempty"`
	Records     []scoring.Record     `json:"records,omitempty"`

	Teams           []scoring.Team           `json:"teams,omitempty"`
	Squads          []scoring.SquadPlace     `json:"squads,omitempty"`
	ImportedPlaces  []scoring.ImportedPlace  `json:"imported_places,omitempty"`
	Matches         []scoring.Match          `json:"matches,omitempty"`
	TeamAdjustments []scoring.TeamAdjustment `json:"team_adjustments,omitempty"`
	Members         []scoring.Member         `json:"members,omitempty"`
	Cuts            []scoring.Cut            `json:"cuts,omitempty"`
	Seeds           []scoring.Seed           `json:"seeds,omitempty"`
	Advances        []scoring.Advance        `json:"advances,omitempty"`
	Circle          []scoring.Seed           `json:"circle,omitempty"`

	Rubric      []scoring.Criterion  `json:"rubric,omitempty"`
	RubricMarks []scoring.RubricMark `json:"rubric_marks,omitempty"`
	GameMarks   []scoring.GameMark   `json:"game_marks,omitempty"`
	Prizes      []scoring.Prize      `json:"prizes,omitempty"`

	Paperwork []scoring.Paperwork `json:"paperwork,omitempty"`
	Logos     []scoring.Logo      `json:"logos,omitempty"`
	Ratings   []scoring.Rating    `json:"ratings,omitempty"`
}

type archivedRound struct {
	Round    int             `json:"round"`
	Tables   []archivedTable `json:"tables"`
	Warnings []string        `json:"warnings,omitempty"`
}

type archivedTable struct {
	Table   int                `json:"table"`
	Players []scoring.PlayerID `json:"players"`
	Host    string             `json:"host,omitempty"`
	Reason  string             `json:"reason,omitempty"`
	// Slip is nil for a bye, and while the result is to come.
	Slip scoring.Facts `json:"slip,omitzero"`
}

func archiveJSON(j *job, file *bytes.Buffer) (err error) {
	e := j.event
	a := archive{
		Format: formatFor(e), Exported: j.request.Now.Truncate(time.Second),
		Game: j.profile.ID, Settings: e.Settings, Scenarios: map[string]string{},
		Players: slices.Clone(e.Players), Requests: e.Requests, Adjustments: e.Adjustments,
		Marks: e.Marks, Votes: e.Votes, Records: e.Records, AskedByes: e.AskedByes,
		Teams: e.Teams, Squads: e.Squads, Matches: e.Matches, TeamAdjustments: e.TeamAdjustments,
		ImportedPlaces: e.ImportedPlaces,
		Members:        e.Members, Cuts: e.Cuts, Seeds: e.Seeds, Advances: e.Advances, Circle: e.Circle,
		Rubric: e.Rubric, RubricMarks: e.RubricMarks, GameMarks: e.GameMarks, Prizes: e.Prizes,
		Paperwork: e.Paperwork, Logos: e.Logos, Ratings: e.Ratings,
	}
	if a.System, err = e.System.TOML(); err != nil {
		return err
	}
	for id, scenario := range e.Scenarios {
		if a.Scenarios[id], err = scenario.TOML(); err != nil {
			return err
		}
	}
	for _, round := range e.Rounds {
		kept := archivedRound{Round: round.Number, Warnings: round.Warnings}
		for _, t := range round.Tables {
			table := archivedTable{Table: t.Number, Players: t.Players, Host: t.Host, Reason: t.Reason}
			if t.Result != nil && !t.IsBye() {
				table.Slip = t.Result.Slip.Fields()
			}
			kept.Tables = append(kept.Tables, table)
		}
		a.Rounds = append(a.Rounds, kept)
	}
	if !j.request.Private {
		j.leaveOutPrivate(&a)
		a.Paperwork = j.publicPaperwork()
		j.hideListLinks(a.Players)
	}
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(a); err != nil {
		return fmt.Errorf("The archive could not be made: %w.", err)
	}
	return nil
}

func (j *job) leaveOutPrivate(a *archive) {
	emails := 0
	for i := range a.Players {
		if p := &a.Players[i]; p.Email != "" || p.Imported.Email != "" {
			p.Email, p.Imported.Email = "", ""
			emails++
		}
	}
	if emails > 0 {
		j.warn("The archive leaves out %s. The private version keeps emails.", say.Count(emails, "email", "emails"))
	}
	if len(a.Votes) > 0 {
		j.warn("The archive leaves out %s, so its Overall standings and awards may differ. "+
			"The private version keeps votes.", say.Count(len(a.Votes), "vote", "votes"))
	}
	if len(a.GameMarks) > 0 {
		j.warn("The archive leaves out %s, so its Overall standings and awards may differ. "+
			"The private version keeps them.", say.Count(len(a.GameMarks), "sports mark", "sports marks"))
	}
	a.Votes, a.GameMarks = nil, nil
}

// publicPaperwork leaves out who has paid, and the lists until they are revealed. The days on which they came stay,
// as the standings rest on them.
func (j *job) publicPaperwork() (kept []scoring.Paperwork) {
	leftOut := false
	for _, whole := range j.event.Paperwork {
		p := whole
		p.Paid = false
		if !j.event.Settings.Lists.Revealed {
			p.List = ""
		}
		leftOut = leftOut || p != whole
		if p.HasList() {
			kept = append(kept, p)
		}
	}
	if leftOut {
		j.warn("The archive leaves out who has paid, and army lists that are not revealed. The private version keeps them.")
	}
	return kept
}

// hideListLinks leaves out the links to lists while an event that collects lists keeps them hidden.
func (j *job) hideListLinks(players []scoring.Player) {
	if paperwork.UsesLists(j.event) && !j.event.Settings.Lists.Revealed {
		for i := range players {
			players[i].ListLink, players[i].Imported.ListLink = "", ""
		}
	}
}
