package web

import (
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/say"
)

type cardPage struct {
	view.Player
	Tasks  []view.Task
	Ballot view.Ballot
	// Exploration is zero in a game that has none.
	Exploration desk.Exploration
	// Captaincy is nil but for a captain whose match can still change.
	Captaincy *view.Captaincy
	// OwnList is nil in an event that collects no lists.
	OwnList *view.OwnList
}

func showCard(v *visit) error {
	player, found := v.hall.Player(v.holder.Player)
	if !found {
		return errNoSuchPage
	}
	exploration, _ := v.snapshot.Exploration(player.ID)
	captaincy, _ := view.CaptaincyOf(v.snapshot, v.holder) // Why there is none is for its own page to say.
	p := cardPage{
		player, view.TasksOf(v.snapshot, v.holder), view.BallotOf(v.snapshot, player.ID), exploration, captaincy,
		view.OwnListOf(v.snapshot, player.ID),
	}
	return draw(v, page{template: "card", title: player.Next.Headline, tab: homeTab}, p)
}

func showBallot(v *visit) error {
	return draw(v, page{template: "ballot", title: "Ballot", tab: homeTab}, view.BallotOf(v.snapshot, v.holder.Player))
}

// sendBallot takes names and not ids, since an id on a page left open may have come to mean someone else.
func sendBallot(v *visit) error {
	if v.snapshot.Settings.Judging.MarksEachGame() {
		return sendGameMark(v)
	}
	opponents := view.BallotOf(v.snapshot, v.holder.Player).Opponents
	var chosen [2]view.PlayerID
	for i, field := range []string{"first", "second"} {
		name := v.last(field)
		if at := slices.IndexFunc(opponents, func(e view.Entrant) bool { return e.Name == name }); at >= 0 {
			chosen[i] = opponents[at].ID
		} else if name != "" {
			return say.New(desk.Stale, say.Subject{}, "“%s” is not on your ballot now.", say.Excerpt(name))
		}
	}
	if err := v.server.desk.SendBallot(v.holder.Code, chosen[0], chosen[1]); err != nil {
		return err
	}
	return v.goTo("")
}
