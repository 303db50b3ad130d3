package web

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/say"
)

// idField says which player a helper's form is about. Their name goes with it, since ids are reused.
const idField = "player"

// helperPage is one of a helper's lists.
type helperPage[Row any] struct {
	// Job is the list's path.
	Job  string
	List listing[Row]
}

// paintPage is a judge's list of armies.
type paintPage struct {
	helperPage[view.Chore]
	// Most is the highest mark, and Left counts the armies that the judge has still to see.
	Most, Left int
	OnlyLeft   bool
}

func drawJob[Row any](v *visit, template, title, job string, rows []Row) error {
	p := helperPage[Row]{Job: job, List: listOf(v, rows)}
	return draw(v, page{template: template, title: title, tab: homeTab}, p)
}

func showTasks(v *visit) error {
	seats := func(t view.Task) []view.Entrant { return t.Table.Seats }
	return drawJob(v, "tasks", "Tables still out", "", among(v, view.TasksOf(v.snapshot, v.holder), seats))
}

func showArrivals(v *visit) error {
	return drawJob(v, "arrivals", "Check-in", "/check-in", view.Arrivals(v.snapshot, v.typed()))
}

func showPaintChores(v *visit) error {
	left := slices.DeleteFunc(view.PaintChores(v.snapshot, v.holder, ""), func(c view.Chore) bool { return c.Sent })
	p := paintPage{Most: v.snapshot.Settings.Judging.MostPaint, Left: len(left), OnlyLeft: v.r.FormValue("left") != ""}
	rows := left
	if !p.OnlyLeft {
		rows = view.PaintChores(v.snapshot, v.holder, v.typed())
	}
	p.Job, p.List = "/paint", listOf(v, rows)
	return draw(v, page{template: "armies", title: "Paint marks", tab: homeTab}, p)
}

// about gives the player that a form names, or 0, which the desk refuses.
func (v *visit) about() view.PlayerID {
	id, err := strconv.Atoi(v.last(idField))
	if err != nil {
		return 0
	}
	return view.PlayerID(id)
}

func sendArrival(v *visit) error {
	if err := v.server.desk.SendCheckIn(v.holder.Code, v.about(), v.last("name")); err != nil {
		return err
	}
	return v.backToRow("/check-in")
}

func sendMark(v *visit) error {
	if len(v.snapshot.Rubric) > 0 {
		return sendRubricMarks(v)
	}
	points, err := strconv.Atoi(v.last("mark"))
	if err != nil {
		return say.New(desk.FaultySlip, say.Subject{}, "A paint mark is a whole number.")
	}
	if err := v.server.desk.SendMark(v.holder.Code, v.about(), v.last("name"), points); err != nil {
		return err
	}
	return v.backToRow("/paint")
}

// backToRow returns to a list as it was searched, at the player who was sent.
func (v *visit) backToRow(job string) error {
	return v.goTo((&url.URL{Path: job, RawQuery: v.r.URL.RawQuery, Fragment: fmt.Sprint("p", v.about())}).String())
}
