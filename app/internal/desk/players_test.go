package desk

import (
	"strings"
	"testing"

	"muster/app/internal/roster"
	"muster/internal/reports"
	"muster/scoring"
)

func (d *day) plan(sheet string) Import {
	return sure(PlanImport(d.now().Event, sure(roster.Read(strings.NewReader(sheet))).Sheets[0], roster.Choices{}))
}

func TestAnImportIsItsPreview(t *testing.T) {
	d := newDay(t, "")
	d.do(SetCheckIn(true))
	const thursday = "Name,Club,Email\n" +
		"Ana Lee,Oak,ana@example.org\nBen Ray,Elm,ben@example.org\nAna Lee,Oak,ana@example.org\n"
	d.equal(d.do(d.plan(thursday).Action()), "Imported players: 2 new, 0 updated, 0 unchanged, 1 skipped")
	d.equal(d.do(d.plan(thursday).Action()), "")

	friday := strings.ReplaceAll(thursday, "Elm", "Yew") + "Cy Orr,,\n"
	stale := d.plan(friday)
	d.do(EditPlayer(1, scoring.Details{Name: "Ana Lee", Club: "Ash", Email: "ana@example.org"}, 0, false))
	d.refuses(stale.Action(), "changed since the preview")
	plan := d.plan(friday)
	d.do(plan.Action())
	var previewed, saved []roster.Entry
	for _, step := range plan.Steps {
		if step.Fate != roster.Skip {
			previewed = append(previewed, step.Entry)
		}
	}
	for _, p := range stored(d.Path).Players {
		saved = append(saved, entryOf(p.Details))
		d.equal(p.Status, scoring.Absent)
	}
	d.equal(saved, previewed)
	d.equal([]string{saved[0].Club, saved[1].Club, saved[2].Name}, []string{"Ash", "Yew", "Cy Orr"})
}

func TestNamesAreUniqueAndFoundFromAFewLetters(t *testing.T) {
	d := newDay(t, "Zoë Rosamund O'Neill Søren")
	d.refuses(AddPlayer(scoring.Details{Name: " zoË "}, false), "already a player")
	d.refuses(AddPlayer(scoring.Details{Name: " "}, false), "needs a name")
	d.do(AddPlayer(scoring.Details{Name: "Sam Reed"}, false))
	d.equal(d.do(AddPlayer(scoring.Details{Name: "Sam  Reed", Club: "Oak"}, false)), "Added Sam Reed (Oak)")
	for typed, want := range map[string]string{"zoe": "Zoë", "oneil": "O'Neill", "sor": "Søren",
		"oak s": "Sam Reed (Oak)", "sam": "Sam Reed|Sam Reed (Oak)|Rosamund", "x": ""} {
		var names []string
		for _, p := range Search(d.now().Event, typed) {
			names = append(names, p.Name)
		}
		d.equal(strings.Join(names, "|"), want)
	}
}

func TestEventsAreMadeFromSeedsArchivesAndEachOther(t *testing.T) {
	for _, game := range muster.Games {
		d := simulated(t, game.Profile().ID, 8, 2)
		d.sameEvent("from the same seed", simulated(t, game.Profile().ID, 8, 2).now().Event, d.now().Event)
		var archive strings.Builder
		sure(reports.Write(&archive, d.now().Event, reports.Request{Format: "json", Private: true}))
		path := eventPath(t)
		sure(muster.Load(path, []byte(archive.String())))
		d.sameEvent("from its archive", stored(path), d.now().Event)
		d.fails(errOf(muster.Demo(path, game.Profile().ID)), "never overwrites")
		next := sure(muster.Create(eventPath(t), Setup{Like: d.now().Event}))
		d.equal([]any{next.Settings.Name, next.Settings.Schedule, len(next.Players)},
			[]any{"Cup", d.now().Settings.Schedule, 0})
	}
}

func TestHallsAndFileNamesAreReadKindly(t *testing.T) {
	d := &day{TB: t}
	d.equal(HallText(sure(ParseHall("15; 1 - 3, 2–4 7"))), "1-4, 7, 15")
	for _, text := range []string{"0", "3-1", "a", "1-10000", "-2"} {
		d.fails(errOf(ParseHall(text)), "not a table")
	}
	for name, want := range map[string]string{"Clash: 2/3?": "Clash 2 3", "nul.x": "Event nul.x", "...": "Event",
		"COM1": "Event COM1", "2027": "2027"} {
		d.equal(FileName(name), want)
	}
}

func TestAnImportMarksWhoHasPaidOnceThereIsAFee(t *testing.T) {
	d := newDay(t, "")
	const sheet = "Name,Paid?,Status\nAna Lee,Yes,\nBen Ray,No,\nCy Orr,,Paid\nDi Fox,not paid,unpaid\n"
	d.do(d.plan(sheet).Action())
	d.equal(len(d.now().Paperwork), 0)
	d.do(Configure("Set a fee", func(s *scoring.Settings) { s.EntryFee = true }))
	d.do(SetPaid(2, true))
	d.equal(d.do(d.plan(sheet).Action()), "Imported players: 0 new, 2 updated, 2 unchanged, 0 skipped")
	d.equal(OwingIn(d.now().Event).Fee, map[scoring.PlayerID]bool{4: true})
	d.equal(d.do(d.plan(sheet).Action()), "")
}
