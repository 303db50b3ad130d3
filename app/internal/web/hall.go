package web

import (
	"fmt"
	"net/http"
	"slices"

	"muster/app/internal/view"
)

// among keeps the rows that have someone whom the visit's search names.
func among[Row any](v *visit, rows []Row, who func(Row) []view.Entrant) []Row {
	if v.typed() == "" {
		return rows
	}
	found := map[view.PlayerID]bool{}
	for _, entrant := range v.hall.Find(v.typed()) {
		found[entrant.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
		return !slices.ContainsFunc(who(row), func(e view.Entrant) bool { return found[e.ID] })
	})
}

type roundPage struct {
	view.Round
	Progress, HostWord string
	Numbers            []int
	List               listing[view.Table]
	// Grouped takes the place of List in a team event.
	Grouped listing[view.Match]
	Me      view.PlayerID
}

func (v *visit) roundPage(number int) (roundPage, bool) {
	round, published := v.hall.Round(number)
	p := roundPage{Round: round, Progress: v.hall.Progress, HostWord: v.hall.HostWord, Me: v.holder.Player}
	p.List = listOf(v, among(v, round.Tables, func(t view.Table) []view.Entrant { return t.Seats }))
	p.Grouped = listOf(v, among(v, round.Matches, view.Match.Entrants))
	for n := range v.hall.Published {
		p.Numbers = append(p.Numbers, n+1)
	}
	return p, published
}

func showHome(v *visit) error {
	p, _ := v.roundPage(v.hall.Published)
	return draw(v, page{template: "home", title: "Welcome", tab: homeTab}, p)
}

func openCard(v *visit) error {
	holder, err := v.lookUp(v.r.FormValue(codeField), anyHolder)
	if err == nil {
		http.Redirect(v.w, v.r, holder.Link(""), http.StatusSeeOther)
	}
	return err
}

func showRound(v *visit) error {
	number, named := v.hall.Published, v.r.PathValue("round") != ""
	if named {
		number = v.number("round")
	}
	p, published := v.roundPage(number)
	if named && !published {
		return errNoSuchPage
	}
	return draw(v, page{template: "round", title: "Tables", tab: tablesTab}, p)
}

// gamePage is a table's game. Query is where a player at it may flag it, and Stamp goes with that.
type gamePage struct {
	view.Game
	Query, Stamp string
	// Closed says why no slip can be sent.
	Closed string
}

func showGame(v *visit) error {
	game, found := v.hall.Game(v.number("round"), v.number("table"))
	if !found {
		return errNoSuchPage
	}
	return v.drawGame(gamePage{Game: game})
}

func (v *visit) drawGame(p gamePage) error {
	if at, err := view.MayQuery(v.snapshot, v.ticket()); err == nil {
		p.Query, p.Stamp = v.base+v.slipPath()+"/query", v.snapshot.Stamp(p.Round, at.Table)
	}
	title := fmt.Sprintf("Round %d, table %d", p.Round, p.Table.Number)
	return draw(v, page{template: "game", title: title, tab: tablesTab}, p)
}

type standingsPage struct {
	view.Standings
	Excuse view.Notice
	List   listing[view.Standing]
	Me     view.PlayerID
	// OfTeams is true when the page is of the teams' ranks, as it first is in a team event.
	OfTeams bool
	MyTeam  string
}

func showStandings(v *visit) error {
	p := standingsPage{Standings: v.hall.Standings(), Excuse: v.hall.Ranking.Excuse(), Me: v.holder.Player}
	p.List = listOf(v, among(v, p.Rows, func(row view.Standing) []view.Entrant { return []view.Entrant{row.Entrant} }))
	of := v.r.PathValue("of")
	if of != "" && (!v.hall.Teams || of != "teams" && of != "players") {
		return errNoSuchPage
	}
	p.OfTeams = len(p.Teams) > 0 && of != "players"
	if i := slices.IndexFunc(p.Rows, func(row view.Standing) bool { return row.ID == p.Me }); i >= 0 {
		p.MyTeam = p.Rows[i].Team
	}
	return draw(v, page{template: "standings", title: "Standings", tab: standingsTab}, p)
}

func showScenario(v *visit) error {
	return draw(v, page{template: "scenario", title: "Scenario", tab: rulesTab}, v.hall.Briefing())
}

func showPlayer(v *visit) error {
	player, found := v.hall.Player(view.PlayerID(v.number("id")))
	if !found {
		return errNoSuchPage
	}
	return draw(v, page{template: "player", title: player.Name, tab: standingsTab}, player)
}
