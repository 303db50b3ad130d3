package enlist

import (
	"errors"
	"fmt"
	"slices"

	"muster/app/internal/roster"
	"muster/internal/say"
	"muster/scoring"
	"muster/scoring/mordheim"
)

// mostRows is well beyond any warband, and keeps a wrong file from being hired row by row.
const mostRows = 200

// Row is one warrior or group to hire.
type Row struct {
	// Line is in the sheet, from 1.
	Line int
	mordheim.Recruit
	Equipment string
	// Joins is true of Henchmen who are added to a group of their name.
	Joins bool
	Fault error
}

// Plan is what hiring a sheet's rows would do. The hiring is exactly the plan.
type Plan struct {
	Rows []Row
	// Notes are sentences on what was left out.
	Notes []string
	// Left is the treasury once the sound rows are paid for.
	Left int

	player scoring.PlayerID
	round  int
}

// MakePlan tries each row on a copy of the event, as hired for a player after a round.
func MakePlan(e *scoring.Event, player scoring.PlayerID, round int, sheet roster.Sheet) (Plan, error) {
	l, rows, notes := findLayout(sheet.Whole)
	switch {
	case mordheim.After(e, player, round) == nil:
		return Plan{}, errors.New("Found the warband first.")
	case len(rows) == 0:
		return Plan{}, errors.New("The sheet has headings, but no warriors under them.")
	case len(rows) > mostRows:
		return Plan{}, fmt.Errorf("The sheet has %d rows, which is too many for one warband.", len(rows))
	}
	p, trial := Plan{Notes: notes, player: player, round: round}, e.Clone()
	for _, cells := range rows {
		row := l.read(cells)
		if row.Fault == nil {
			row.Joins = slices.ContainsFunc(mordheim.After(trial, player, round).Roster, func(m mordheim.Member) bool {
				return scoring.Key(m.Name) == scoring.Key(row.Name)
			})
			row.Fault = p.hire(trial, row)
		}
		if row.Fault == nil && row.Leader && slices.ContainsFunc(p.Rows, func(r Row) bool { return r.Leader }) {
			row.Fault = errors.New("A warband has one leader, and a row above names another.")
		}
		p.Rows = append(p.Rows, row)
	}
	p.Left = mordheim.After(trial, player, round).Treasury
	return p, nil
}

func (p Plan) hire(e *scoring.Event, row Row) error {
	if err := mordheim.Enter(e, p.player, p.round, row.Recruit); err != nil || row.Equipment == "" {
		return err
	}
	return mordheim.Enter(e, p.player, p.round, mordheim.Outfit{Warrior: row.Name, Equipment: row.Equipment})
}

// Faults counts the rows that cannot be hired.
func (p Plan) Faults() (n int) {
	for _, row := range p.Rows {
		if row.Fault != nil {
			n++
		}
	}
	return n
}

// String sums the plan up.
func (p Plan) String() string {
	if n := p.Faults(); n > 0 {
		return fmt.Sprintf("%s of %d at fault. Put the sheet right, and paste or open it again.",
			say.Count(n, "row", "rows"), len(p.Rows))
	}
	heads, gold := 0, 0
	for _, row := range p.Rows {
		heads, gold = heads+row.Count, gold+row.Cost
	}
	return fmt.Sprintf("%s for %d gc, which leaves %d gc.", say.Count(heads, "warrior", "warriors"), gold, p.Left)
}

// Hire enters every row, and stops at the first that is at fault. The caller then discards the event.
func (p Plan) Hire(e *scoring.Event) error {
	for _, row := range p.Rows {
		err := row.Fault
		if err == nil {
			err = p.hire(e, row)
		}
		if err != nil {
			return fmt.Errorf("Nobody was hired. Row %d: %w", row.Line, err)
		}
	}
	return nil
}
