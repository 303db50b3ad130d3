package desk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/app/internal/roster"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

func dayOf(t *testing.T, s Setup) *day {
	path := eventPath(t)
	s.Seed = new(int64(7))
	sure(muster.Create(path, s))
	return openDay(t, path)
}

func twoOf(first, second string) scoring.Pair {
	return scoring.Pair{{Name: first, Faction: "Elves"}, {Name: second, Faction: "Ogres"}}
}

func TestAPairIsKnownByBothItsPeople(t *testing.T) {
	d := dayOf(t, Setup{Doubles: new(true)})
	d.equal(d.do(AddPair(scoring.Details{}, twoOf(" Ana  Lee", "Ben Ott"), false)), "Added Ana Lee & Ben Ott")
	d.do(AddPair(scoring.Details{Name: "Crows"}, twoOf("Cy Fox", "Zoë Hale"), false))
	d.fails(errOf(d.Do(AddPair(scoring.Details{}, twoOf("Ed", "ben OTT"), false))), "cannot be in two pairs")
	d.fails(errOf(d.Do(AddPair(scoring.Details{}, twoOf("Ed", "ed"), false))), "both halves")
	d.fails(errOf(d.Do(AddPair(scoring.Details{}, twoOf("Ed", ""), false))), "both its people")
	d.fails(errOf(d.Do(AddPlayer(scoring.Details{Name: "Ed"}, false))), "two members")
	e := d.now().Event
	d.equal(Search(e, "zoe")[0].Name, "Crows")
	d.equal(Near(e, "hael")[0].Name, "Crows")
	d.equal(sure(Finder(e)("cy fox", "Ben Ott")), []scoring.PlayerID{2, 1})
	d.equal(cardEach(e, []Holder{{"A", "", 1}, {"B", "", 2}}), []Holder{
		{"A", "Ana Lee · with Ben Ott", 1}, {"A", "Ben Ott · with Ana Lee", 1},
		{"B", "Cy Fox · Crows", 2}, {"B", "Zoë Hale · Crows", 2},
	})
	d.do(EditPair(1, scoring.Details{}, twoOf("Ana Lee", "Di Roe"), 0, false))
	d.do(RemovePlayer(2))
	d.do(AddPair(scoring.Details{Name: "Owls"}, twoOf("Ben Ott", "Cy Fox"), false))
	d.restart()
	d.equal(entries(d), "Ana Lee & Di Roe: Elves & Ogres; Owls (Ben Ott & Cy Fox): Elves & Ogres")
	d.fails(errOf(newDay(t, "Ana").Do(AddPair(scoring.Details{}, twoOf("Ed", "Flo"), false))), "not a doubles event")
}

func TestDoublesScoreAsTheSameEventRunAsSingles(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		random := seeded(seed)
		s := Simulation{Setup: Setup{Seed: new(int64(seed))}, Players: 6 + random.IntN(30), Played: 1 + random.IntN(4)}
		singles := sure(muster.Simulate(eventPath(t), s))
		s.Doubles = new(true)
		path := eventPath(t)
		sure(muster.Simulate(path, s))
		d := openDay(t, path)
		doubles := d.now().Event
		d.equal(len(doubles.Members), 2*s.Players)
		figures := func(e *scoring.Event) (rows []string) {
			for _, st := range formats.Standings(e, s.Played) {
				rows = append(rows, fmt.Sprint(st.Rank, st.Player.ID, st.TP, st.VP, st.Kills, st.Wins, st.Draws))
			}
			return rows
		}
		d.equal(figures(doubles), figures(singles))
		want, got := map[string]scoring.PlayerID{}, map[string]scoring.PlayerID{}
		for _, st := range slices.Backward(formats.Standings(singles, s.Played)) {
			for _, m := range doubles.MembersOf(st.Player.ID) {
				want["Best of "+m.Faction] = m.Player
			}
		}
		doubles = doubles.Clone()
		doubles.Settings.Judging.OneAwardEach, doubles.Settings.Judging.FactionLeast = false, 1
		for _, a := range formats.Awards(doubles) {
			if strings.HasPrefix(a.Title, "Best of ") {
				got[a.Title] = a.Winner.ID
			}
		}
		d.equal(got, want)
	}
}

// entries lists the event's entries, each with its people, its team and its factions.
func entries(d *day) string {
	e := d.now().Event
	var all []string
	for i := range e.Players {
		p := &e.Players[i]
		line := doubles.Billing(e, p)
		if team := teams.Of(e, p.ID); team != nil {
			line += "/" + team.Name + map[bool]string{true: "*"}[team.Captain == p.ID]
		}
		all = append(all, strings.TrimSuffix(line+": "+p.Faction, ": "))
	}
	return strings.Join(all, "; ")
}

func bringIn(d *day, text string) Import {
	d.Helper()
	e := d.now().Event
	book := sure(sure(roster.Read(strings.NewReader(strings.ReplaceAll(text, "|", "\n")))).For(ShapeOf(e)))
	plan := sure(PlanImport(e, book.Sheets[book.Best], roster.Choices{}))
	d.do(plan.Action())
	return plan
}

func TestSheetsOfTeamsAndPairsInEachLayout(t *testing.T) {
	t.Parallel()
	teams, doubles := Setup{TeamSize: new(2)}, Setup{Doubles: new(true)}
	const oaks, crows = "Ana Lee/Oaks*: Elves; Ben Ott/Oaks: Ogres", "Crows (Ana Lee & Ben Ott): Elves & Ogres"
	for _, c := range []struct {
		setup       Setup
		sheet, want string
	}{
		{teams, "Name,Team,Army,Captain?|Ana Lee,Oaks,Elves,yes|Ben Ott,oaks,Ogres,no", oaks},
		{teams, "Team,Name,Army,Role|Oaks,Ana Lee,Elves,Captain|,Ben Ott,Ogres,Reserve", oaks},
		{teams, "Team,Captain,Name,Army|Oaks,Ana Lee,Ana Lee,Elves|Oaks,Ana Lee,Ben Ott,Ogres", oaks},
		{teams, "Team name,Captain,Captain's army,Player 2,Player 2 army,Reserve|Oaks,Ana Lee,Elves,Ben Ott,Ogres,N/A", oaks},
		{teams, "Team,Captain,Player 1,Player 2,Faction 1,Faction 2|Oaks,Ana Lee,Ana Lee,Ben Ott,Elves,Ogres", oaks},
		{teams, "Team,Player 1 (captain),Army,Player2,Army|Oaks,Ana Lee,Elves,Ben Ott,Ogres", oaks},
		{teams, "Team,Members|Oaks,\"Ana Lee, Ben Ott and Cy Fox\"", "Ana Lee/Oaks; Ben Ott/Oaks; Cy Fox/Oaks"},
		{teams, "Player 1,Player 2|Ana,Ben", "Ana/Ana's team; Ben/Ana's team"},
		{teams, "Oaks,Ana Lee,Ben Ott|Elms,Cy Fox,Di Roe", "Ana Lee/Oaks; Ben Ott/Oaks; Cy Fox/Elms; Di Roe/Elms"},
		{teams, "Name,Team|Sam Reed,Oaks|Sam Reed,Elms|Al Moe,Elms", "Sam Reed/Oaks; Sam Reed (Elms)/Elms; Al Moe/Elms"},
		{doubles, "Team,Player 1,Faction 1,Player 2,Faction 2|Crows,Ana Lee,Elves,Ben Ott,Ogres|Owls,Cy,Orcs,,", crows},
		{doubles, "Pair name,Your name,Your army,Partner's name,Partner's army|Crows,Ana Lee,Elves,Ben Ott,Ogres", crows},
		{doubles, "Name,Team,Faction|Ana Lee,Crows,Elves|Cy Fox,Owls,Orcs|Ben Ott,Crows,Ogres", crows},
		{doubles, "Team,Players,Armies|Crows,Ana Lee & Ben Ott,Elves / Ogres", crows},
		{doubles, "Player 1 first name,Player 1 surname,Player 2 first name,Player 2 surname|Ana,Lee,Ben,Ott",
			"Ana Lee & Ben Ott"},
		{doubles, "Ana Lee & Ben Ott|Cy and Di", "Ana Lee & Ben Ott; Cy & Di"},
		{doubles, "Player A,Player B|Ana,Ben|Ben,Ana|Cy,Ben|Di,Di", "Ana & Ben"},
		{Setup{}, "Name,Team|Ana & Ben,Oaks", "Ana & Ben"},
	} {
		t.Run(c.sheet, func(t *testing.T) {
			d := dayOf(t, c.setup)
			bringIn(d, c.sheet)
			d.equal(entries(d), c.want)
			again := bringIn(d, c.sheet)
			d.equal(again.Count(roster.Add)+again.Count(roster.Update), 0)
			d.equal(entries(d), c.want)
		})
	}
}

func TestElevenRowsMakeElevenTeamsOf46(t *testing.T) {
	d := dayOf(t, Setup{TeamSize: new(4)})
	sheet := "Timestamp,Email address,Team name,Captain,Player 2,Player 3,Player 4,Reserve (optional)"
	for i := range 11 {
		sheet += fmt.Sprintf("|2027-03-0%d,c%d@example.org,%s Band,", i%9+1, i, lastNames[3*i])
		for seat := range 4 + i/9 {
			sheet += firstNames[5*i+seat] + " " + lastNames[i+seat] + ","
		}
	}
	d.equal(bringIn(d, sheet).String(), "46 new, 0 updated, 0 unchanged, 0 skipped, in 11 teams")
	e := d.now().Event
	d.equal([]int{len(e.Teams), len(e.Squads)}, []int{11, 46})
	d.equal([]string{e.Player(e.Teams[1].Captain).Email, e.Players[5].Email}, []string{"c1@example.org", ""})
	d.equal(bringIn(d, sheet).Count(roster.Unchanged), 46)
}

func TestASecondSheetOfTeamsBringsItsChangesAndKeepsHandEdits(t *testing.T) {
	d := dayOf(t, Setup{TeamSize: new(2)})
	const head = "Team,Captain,Player 2,Reserve|"
	bringIn(d, head+"Oaks,Ana,Ben,Cy|Elms,Di,Ed|Yews,Flo,Gus")
	d.do(RenameTeam(2, "Tall Trees"))
	d.do(SetTeam(3, 3))
	plan := bringIn(d, head+"Great Limes,Ben,Ana,Cy|Elms,Di,Ed,Hal|Yews,Flo,Ivo")
	d.equal(entries(d), "Ana/Great Limes; Ben/Great Limes*; Cy/Yews; Di/Tall Trees*; Ed/Tall Trees; Flo/Yews*; "+
		"Gus/Yews; Hal/Tall Trees; Ivo/Yews")
	d.equal([]any{len(d.now().Teams), plan.Missing}, []any{3, []string{"Gus"}})
}

func TestASecondSheetOfPairsBringsItsChangesAndKeepsHandEdits(t *testing.T) {
	d := dayOf(t, Setup{Doubles: new(true)})
	const head = "Team,Player 1,Army 1,Player 2,Army 2|"
	bringIn(d, head+"Crows,Ana,Elves,Ben,Ogres|,Cy,Orcs,Di,Herd|,Ed,Elves,Flo,Undead")
	d.do(EditPair(3, scoring.Details{Name: "Owls"}, twoOf("Edward", "Flo"), 0, false))
	d.do(AddPair(scoring.Details{}, twoOf("Ivo", "Jo"), false))
	plan := bringIn(d, head+"Rooks,Ben,Orcs,Ana,Elves|,Cy,Orcs,Gus,Herd|,Ed,Elves,Flo,Undead|,Di,Herd,Hal,Orcs|"+
		",Ivo,Elves,Jo,Ogres|,Edward,,Kit,")
	d.equal(entries(d), "Rooks (Ana & Ben): Elves & Orcs; Cy & Gus: Orcs & Herd; Owls (Edward & Flo): Elves & Ogres; "+
		"Ivo & Jo: Elves & Ogres; Di & Hal: Herd & Orcs")
	d.equal(plan.String(), "1 new, 2 updated, 2 unchanged, 1 skipped")
}
