package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"muster/app/internal/desk"
	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/say"
)

// What can be wrong with a request before it reaches the desk.
const (
	noSuchPage say.Kind = "no such page"
	tooLarge   say.Kind = "too large"
	unreadable say.Kind = "unreadable"
)

var errNoSuchPage = say.New(noSuchPage, say.Subject{}, "There is no such page in this event.")

// refusal is why something was not done.
type refusal struct {
	status          int
	Headline, Words string
	// Again is the page to go back to.
	Again string
	// Typed is what the phone sent, so that it need not be remembered.
	Typed []form.Line
}

var refusals = map[say.Kind]refusal{
	noSuchPage:      {status: http.StatusNotFound, Headline: "Not found"},
	desk.NoSuchCode: {status: http.StatusNotFound, Headline: "Unknown code"},
	desk.NotYours:   {status: http.StatusForbidden, Headline: "Not yours to do"},
	desk.Stale:      {status: http.StatusConflict, Headline: "Things have moved on"},
	desk.FaultySlip: {status: http.StatusUnprocessableEntity, Headline: "Not sent"},
	desk.TooLong:    {status: http.StatusUnprocessableEntity, Headline: "Not sent"},
	desk.OutOfRange: {status: http.StatusUnprocessableEntity, Headline: "Not sent"},
	tooManyGuesses:  {status: http.StatusTooManyRequests, Headline: "Wait a moment"},
	tooLarge:        {status: http.StatusRequestEntityTooLarge, Headline: "Not sent"},
	unreadable:      {status: http.StatusBadRequest, Headline: "Not sent"},
}

// refusalOf keeps the words of a trouble on the laptop from the hall, since they may name its folders.
func refusalOf(err error) refusal {
	r, known := refusals[say.KindOf(err)]
	if !known {
		return refusal{
			status: http.StatusServiceUnavailable, Headline: "The desk has a problem",
			Words: "The organiser's laptop could not do that, and nothing has been saved. Try again, or tell the organiser.",
		}
	}
	r.Words = err.Error()
	return r
}

// refuse answers with a page that says what to do.
func (v *visit) refuse(err error) {
	r := v.explain(err)
	r.Typed = v.posted()
	if v.base != "" && v.r.Method == http.MethodPost && r.status != http.StatusForbidden {
		r.Again = v.again()
	}
	if r.status == http.StatusTooManyRequests {
		v.w.Header().Set("Retry-After", "6")
	}
	if draw(v, page{template: "refusal", title: r.Headline, status: r.status}, r) != nil {
		http.Error(v.w, r.Words, r.status)
	}
}

// explain gives an error's refusal. One that is the laptop's fault is kept for the organiser.
func (v *visit) explain(err error) refusal {
	r := refusalOf(err)
	if r.status == http.StatusServiceUnavailable {
		v.server.seen.fail(err)
	}
	return r
}

// again gives the page that a POST came from, if it is still the holder's to see.
func (v *visit) again() string {
	if strings.HasPrefix(v.r.URL.Path, v.base+matchupsPath) {
		return v.base + matchupsPath
	}
	if v.r.PathValue("table") == "" {
		return v.r.URL.Path
	}
	ticket := v.ticket()
	ticket.Stamp = ""
	if _, err := v.snapshot.MayEnter(ticket); err != nil {
		return ""
	}
	return v.base + v.slipPath()
}

// posted lists what was typed into a form, but never a code.
func (v *visit) posted() []form.Line {
	boxes := slices.DeleteFunc(slices.Sorted(maps.Keys(v.r.PostForm)), func(name string) bool {
		return v.last(name) == "" || form.Key(name).IsCarried() ||
			slices.Contains([]string{codeField, previewField, idField}, name)
	})
	if lines := v.postedSlip(boxes); lines != nil {
		return lines
	}
	var lines []form.Line
	for _, name := range boxes {
		lines = append(lines, form.Line{Label: say.Capital(boxWords.Replace(name)), Text: v.last(name)})
	}
	return lines
}

// postedSlip reads a slip back under the names that its page had. It gives nil unless the round is still published,
// and its slip has all the boxes that were filled.
func (v *visit) postedSlip(boxes []string) []form.Line {
	names, round := v.r.PostForm[nameField], v.number("round")
	if v.moment == nil || round < 1 || round > len(v.snapshot.Rounds) {
		return nil
	}
	if profile := v.snapshot.Game.Profile(); len(names) < profile.MinSeats || len(names) > profile.MaxSeats {
		return nil
	}
	f := games.Form(form.Table{
		Rules: v.snapshot.Rules(round), Names: names, Use: form.OnPhone, NoKills: v.snapshot.SkipsKills(),
	})
	if f == nil {
		return nil
	}
	_, state, err := v.typedInto(f)
	fields := state.Fields()
	lacked := func(name string) bool {
		return !slices.ContainsFunc(fields, func(field form.Field) bool { return field.Key == form.Key(name) })
	}
	if err != nil || slices.ContainsFunc(boxes, lacked) {
		return nil
	}
	return f.Readout(state)
}

var boxWords = strings.NewReplacer(".", " ", "_", " ")

// last gives the last value that was posted under a name, so that a tick overrides the blank before it.
func (v *visit) last(name string) string {
	values := v.r.PostForm[name]
	if len(values) == 0 {
		return ""
	}
	return strings.TrimSpace(values[len(values)-1])
}
