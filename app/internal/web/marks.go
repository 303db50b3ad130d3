package web

import (
	"fmt"
	"strconv"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/say"
)

func sendRubricMarks(v *visit) error {
	points := make([]int, len(v.snapshot.Rubric))
	for i, c := range v.snapshot.Rubric {
		n, err := strconv.Atoi(v.last(fmt.Sprint("mark", i)))
		if err != nil {
			return say.New(desk.FaultySlip, say.Subject{}, "The mark for %s is a whole number.", c.Name)
		}
		points[i] = n
	}
	if err := v.server.desk.SendRubricMarks(v.holder.Code, v.about(), v.last("name"), points); err != nil {
		return err
	}
	return v.backToRow("/paint")
}

// sendGameMark goes by the opponent's name, as the ballot does.
func sendGameMark(v *visit) error {
	points, err := strconv.Atoi(v.last("mark"))
	if err != nil {
		return say.New(desk.FaultySlip, say.Subject{}, "A sports mark is a whole number.")
	}
	for _, game := range view.SportingOf(v.snapshot, v.holder.Player) {
		if strconv.Itoa(game.Round) == v.last("round") && game.Opponent.Name == v.last("name") {
			if err := v.server.desk.SendGameMark(v.holder.Code, game.Round, game.Opponent.ID, points); err != nil {
				return err
			}
			return v.goTo("/ballot")
		}
	}
	return say.New(desk.Stale, say.Subject{}, "That game is not one for you to mark now.")
}
