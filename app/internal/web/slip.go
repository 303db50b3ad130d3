package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/say"
)

// What a slip's forms post, besides its boxes.
const (
	stampField    = "_stamp"
	revisionField = "_revision"
	// nameField has each seat's name, to read a refused form back by.
	nameField = "_name"
	// tapField has the place among the board's shapes of one that was tapped.
	tapField     = "_tap"
	previewField = "preview"
	codeField    = "code"
	wordsField   = "words"
)

func (v *visit) ticket() desk.Ticket {
	t := desk.Ticket{Code: v.holder.Code, Round: v.number("round"), Table: v.number("table")}
	if v.r.Method == http.MethodPost {
		// The desk takes no stamp to mean looking, so a POST with none gets one that fits no table.
		t.Stamp = cmp.Or(v.last(stampField), "none")
	}
	return t
}

func (v *visit) slipPath() string {
	return fmt.Sprintf("/r/%d/t/%d", v.number("round"), v.number("table"))
}

// sitting is a holder at a table's form.
type sitting struct {
	*visit
	at    desk.Access
	form  *form.Form
	claim *view.Claim
}

func (v *visit) sit() (sitting, error) {
	ticket := v.ticket()
	at, err := v.snapshot.MayEnter(ticket)
	if err != nil {
		return sitting{}, err
	}
	f := games.Form(form.TableOf(v.snapshot.Event, ticket.Round, at.Table, form.OnPhone))
	if f == nil {
		return sitting{}, say.New(desk.NotYours, say.Subject{}, "This game's slips are taken at the desk.")
	}
	claim, err := view.ClaimOf(v.snapshot, f, at)
	return sitting{v, at, f, claim}, err
}

func showSlip(v *visit) error {
	s, err := v.sit()
	if err != nil {
		return err
	}
	if closed := v.snapshot.Open(s.at.Table); closed != nil {
		game, _ := v.hall.Game(s.form.Round, s.at.Table.Number)
		return v.drawGame(gamePage{Game: game, Closed: closed.Error()})
	}
	values, err := s.form.Load(nil)
	if err != nil {
		return err
	}
	if s.claim != nil {
		values = s.claim.Basis().Values
	}
	return s.draw(values, refusal{})
}

func sendSlip(v *visit) error {
	s, err := v.sit()
	if err != nil {
		return err
	}
	values, err := s.values()
	if err != nil {
		return err
	}
	closed, state := v.snapshot.Open(s.at.Table), s.form.Evaluate(values)
	switch preview := v.last(previewField) != ""; {
	case closed != nil && (preview || state.Result == nil):
		return closed
	case preview:
		return s.draw(values, refusal{})
	case state.Result == nil:
		err = say.New(desk.FaultySlip, say.Subject{}, "%s. Nothing has been sent.", state.Verdict.Text)
	default:
		err = v.server.desk.SendSlip(v.ticket(), state.Slip)
	}
	if err == nil {
		return v.goTo(v.slipPath())
	}
	if r := v.explain(err); r.status == http.StatusUnprocessableEntity || r.status == http.StatusServiceUnavailable {
		return s.draw(values, r)
	}
	return err
}

// typedInto gives what was posted over a blank slip.
func (v *visit) typedInto(f *form.Form) (form.Values, form.State, error) {
	values, err := f.Load(nil)
	if err != nil {
		return nil, form.State{}, err
	}
	for name := range v.r.PostForm {
		if !slices.Contains([]string{stampField, revisionField, nameField, tapField, previewField}, name) {
			values.Set(form.Key(name), v.last(name))
		}
	}
	state := f.Evaluate(values)
	for _, field := range state.Fields() {
		values.Set(field.Key, field.Keyed(field.Value))
	}
	return values, state, nil
}

// values gives what was posted, after the tap on the board that came with it.
func (s sitting) values() (form.Values, error) {
	values, state, err := s.typedInto(s.form)
	if err != nil {
		return nil, err
	}
	if i, err := strconv.Atoi(s.last(tapField)); err == nil && i >= 0 && i < len(state.Shapes) {
		values = s.form.Click(values, state.Shapes[i])
	}
	return values, nil
}

// slipPage is a table's claim, if it has one, and its form.
type slipPage struct {
	Path, Stamp, Scenario string
	Round, Table, Seat    int
	Names                 []string
	Claim                 *view.Claim
	// Backed is the revision that the holder stands behind. A draft from before that is out of date.
	Backed string
	// Posted is true when the form holds what was typed, and Refusal says why that was not sent.
	Posted   bool
	Refusal  string
	Controls slipControls
}

func (s sitting) draw(values form.Values, refused refusal) error {
	p := slipPage{
		Path: s.base + s.slipPath(), Stamp: s.snapshot.Stamp(s.form.Round, s.at.Table), Scenario: s.form.Rules.Scenario.Name,
		Round: s.form.Round, Table: s.at.Table.Number, Seat: s.at.Seat, Names: s.form.Names, Claim: s.claim,
		Posted: s.r.Method == http.MethodPost, Refusal: refused.Words,
		Controls: layOut(s.form, values, refused.status == http.StatusUnprocessableEntity),
	}
	if s.claim != nil && s.claim.Basis().Backed {
		p.Backed = s.claim.Basis().Revision
	}
	title := fmt.Sprintf("Slip for table %d", p.Table)
	return draw(s.visit, page{template: "slip", title: title, tab: homeTab, status: refused.status}, p)
}
