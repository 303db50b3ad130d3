package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/app/internal/roster"
	"muster/internal/say"
	"muster/scoring"
)

func (r *run) importPlayers() *cobra.Command {
	var (
		dryRun, merge bool
		how           sheetFlags
	)
	cmd := command("import EVENT FILE", "Import a sign-up sheet: CSV, text or an Excel workbook",
		func(args []string) error {
			data, err := r.readFile(args[1])
			if err != nil {
				return err
			}
			return r.open(args[0], func(d *desk.Desk) error {
				s, err := d.Snapshot()
				if err != nil {
					return err
				}
				sheet, err := how.read(data, s)
				if err != nil {
					return err
				}
				plan, err := planImport(s.Event, sheet, merge)
				if err == nil && !dryRun {
					err = how.save(d, sheet, plan)
				}
				if err != nil {
					return err
				}
				notes := append(importNotes(sheet, plan, merge), plan.TeamNotes(s.Event)...)
				return r.showImport(s.Event, plan, notes, dryRun)
			})
		})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would become of each row, and save nothing")
	cmd.Flags().BoolVar(&merge, "merge-spellings", false,
		"replace near spellings of a club, a team or a faction, as the import suggests")
	cmd.Flags().StringVar(&how.tab, "sheet", "",
		"`name` of the workbook's tab (default: the one most like a list of players)")
	cmd.Flags().StringArrayVar(&how.columns, "column", nil, "what a column holds, as `ROLE=HEADING`; the roles are "+
		"name, first-name, last-name, club, faction, email, allies, list-link, status, team, captain and ignore")
	cmd.Flags().StringVar(&how.encoding, "encoding", "", "`name` of a text file's encoding, such as windows-1250")
	return cmd
}

func planImport(e *scoring.Event, sheet roster.Sheet, merge bool) (desk.Import, error) {
	plan, err := desk.PlanImport(e, sheet, roster.Choices{})
	if err == nil && merge {
		return desk.PlanImport(e, sheet, acceptAll(plan.Merges))
	}
	return plan, err
}

// sheetFlags say how to read a sign-up sheet.
type sheetFlags struct {
	tab, encoding string
	columns       []string
}

func (f sheetFlags) read(data []byte, s *desk.Snapshot) (roster.Sheet, error) {
	last := s.Reading()
	book, err := roster.Open(data, desk.ShapeOf(s.Event), f.encoding, last.Encoding)
	if err != nil {
		return roster.Sheet{}, err
	}
	sheet, err := chooseSheet(book, f.tab)
	if err != nil {
		return roster.Sheet{}, err
	}
	return sheet.Recall(last).ChooseByHeading(f.columns)
}

func (f sheetFlags) save(d *desk.Desk, sheet roster.Sheet, plan desk.Import) error {
	if _, err := d.Do(plan.Action()); err != nil {
		return err
	}
	if err := d.RememberReading(sheet, f.encoding); err != nil {
		return fmt.Errorf("The players were imported, but the columns and encoding could not be remembered. %w", err)
	}
	return nil
}

func chooseSheet(book roster.Book, tab string) (roster.Sheet, error) {
	if tab == "" {
		return book.Sheets[book.Best], nil
	}
	var tabs []string
	for _, sheet := range book.Sheets {
		tabs = append(tabs, sheet.Name)
		if strings.EqualFold(sheet.Name, tab) {
			return sheet, nil
		}
	}
	return roster.Sheet{}, fmt.Errorf("There is no sheet called %q. Choose from: %s.", tab, strings.Join(tabs, ", "))
}

func acceptAll(merges []roster.Merge) roster.Choices {
	accepted := map[string]string{}
	for _, m := range merges {
		accepted[m.From] = m.To
	}
	return roster.Choices{Merges: accepted}
}

func importNotes(sheet roster.Sheet, plan desk.Import, merged bool) []string {
	notes := append([]string{}, sheet.Notes...)
	if len(plan.Questions) > 0 {
		notes = append(append(notes, plan.Questions...), "To say what a column holds, add --column ROLE=HEADING.")
	}
	for _, m := range plan.Merges {
		format := "%q looks like %q. Add --merge-spellings to make them one."
		if merged {
			format = "%q is taken as %q."
		}
		notes = append(notes, fmt.Sprintf(format, m.From, m.To))
	}
	if len(plan.Missing) > 0 {
		notes = append(notes, "Refunded or no longer on the sheet, but kept in the event: "+say.List(plan.Missing)+".")
	}
	return notes
}

// fates are the words of the JSON, which stay as they are whatever the window calls them.
var fates = map[roster.Fate]string{
	roster.Add: "new", roster.Update: "updated", roster.Unchanged: "unchanged", roster.Skip: "skipped",
}

func (r *run) showImport(e *scoring.Event, plan desk.Import, notes []string, dryRun bool) error {
	type line struct {
		Line    int              `json:"line"`
		Fate    string           `json:"fate"`
		Name    string           `json:"name"`
		Club    string           `json:"club"`
		Faction string           `json:"faction"`
		Note    string           `json:"note"`
		Team    string           `json:"team,omitempty"`
		Members []scoring.Person `json:"members,omitempty"`
	}
	lines := make([]line, len(plan.Steps))
	for i, step := range plan.Steps {
		lines[i] = line{
			step.Line, fates[step.Fate], step.Entry.Name, step.Entry.Club, step.Entry.Faction, step.Note, step.Entry.Team, nil,
		}
		if pair := desk.PairOf(step); pair != (scoring.Pair{}) {
			lines[i].Name, lines[i].Faction, lines[i].Members = cmp.Or(step.Entry.Name, pair.Names()), pair.Factions(), pair[:]
		}
	}
	return r.answer(struct {
		New       int      `json:"new"`
		Updated   int      `json:"updated"`
		Unchanged int      `json:"unchanged"`
		Skipped   int      `json:"skipped"`
		Rows      []line   `json:"rows"`
		Notes     []string `json:"notes"`
		Questions []string `json:"questions,omitempty"`
	}{
		plan.Count(roster.Add), plan.Count(roster.Update), plan.Count(roster.Unchanged), plan.Count(roster.Skip),
		lines, notes, plan.Questions,
	}, func() {
		var rows [][]string
		for i, l := range lines {
			row := append([]string{strconv.Itoa(l.Line), l.Fate}, plan.Cells(plan.Steps[i])...)
			rows = append(rows, append(row, l.Note))
		}
		r.table(slices.Concat([]string{">Line", "Fate"}, desk.ImportHeadings(e), []string{"Note"}), rows)
		r.paragraphs(notes...)
		if dryRun {
			r.paragraphs("Nothing was saved. The import would give " + plan.String() + ".")
		} else {
			r.paragraphs("Imported: " + plan.String() + ".")
		}
	})
}
