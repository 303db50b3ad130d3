package web

import "muster/app/internal/view"

// showForce shows a player's warband, or whatever else the game has them carry from round to round.
func showForce(v *visit) error {
	player, found := v.hall.Player(view.PlayerID(v.number("id")))
	if !found || player.Force == nil {
		return errNoSuchPage
	}
	return draw(v, page{template: "force", title: player.Force.Name, tab: standingsTab}, player)
}
