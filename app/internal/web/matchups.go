package web

import (
	"cmp"
	"fmt"
	"net/http"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/say"
)

const matchupsPath = "/matchups"

type matchupsPage struct {
	// Captaincy is nil when the match can no longer change. Fault says why, or what was wrong with the form.
	Captaincy *view.Captaincy
	Fault     string
}

func showMatchups(v *visit) error {
	c, err := view.CaptaincyOf(v.snapshot, v.holder)
	p := matchupsPage{Captaincy: c}
	if say.KindOf(err) == desk.Stale {
		p.Fault = err.Error()
	} else if err != nil {
		return err
	}
	return draw(v, page{template: "matchups", title: "Match-ups", tab: homeTab}, p)
}

// sendMatchups takes names and not ids, as the ballot does.
func sendMatchups(v *visit) error {
	c, err := view.CaptaincyOf(v.snapshot, v.holder)
	if err != nil {
		return err
	}
	names := make([][2]string, len(c.Games))
	for i := range names {
		for side := range names[i] {
			names[i][side] = v.last(fmt.Sprintf("game_%d.%d", i+1, side+1))
			c.Games[i].Names[side] = cmp.Or(names[i][side], c.Games[i].Names[side])
		}
	}
	switch err := v.server.desk.SendMatchups(v.holder.Code, v.last(stampField), names); {
	case err == nil:
		return v.goTo(matchupsPath)
	case say.KindOf(err) == desk.FaultySlip:
		again := page{template: "matchups", title: "Match-ups", tab: homeTab, status: http.StatusUnprocessableEntity}
		return draw(v, again, matchupsPage{c, err.Error()})
	default:
		return err
	}
}

// answerMatchups makes the handler that confirms, or takes back, the revision that a page showed.
func answerMatchups(answer func(d *desk.Desk, code, revision string) error) handler {
	return func(v *visit) error {
		if err := answer(v.server.desk, v.holder.Code, v.last(revisionField)); err != nil {
			return err
		}
		return v.goTo(matchupsPath)
	}
}
