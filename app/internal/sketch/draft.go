// Package sketch is a scenario while it is being edited: its fields, their faults, and what can be moved on its board.
// It keeps whatever is typed, and makes up the ids that a scenario needs.
package sketch

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// NameKey is the first field of a draft's own field set.
const NameKey Key = "name"

// Draft is a scenario being edited. As a FieldSet it has the fields that belong to no part.
type Draft struct {
	Parts []*Part

	rules scoring.Rules
	value *scoring.Scenario
	typed typing
	scale scale
	// ids are the event's scenarios, and spent the fields that a new part may not take.
	ids, spent []string
	serials    int
	removed    []removal
}

type removal struct {
	part *Part
	from int
}

// Blank is a scenario to start from nothing. It gets its id from its name.
func Blank() *scoring.Scenario {
	return &scoring.Scenario{Name: "New scenario", Rounding: scoring.RoundDown}
}

// ErrNoScore is for a draft in which nothing scores yet, in a game that cannot do with plain totals.
var ErrNoScore = errors.New("Add a part that scores VP.")

// New starts from a sound scenario or a Blank one, which it never changes.
func New(e *scoring.Event, base *scoring.Scenario) *Draft {
	d := &Draft{rules: e.RulesFor(base), value: base.Clone(), typed: typing{}, spent: []string{unitsField},
		scale: scaleOf(base.Scale)}
	for _, s := range e.Game.Profile().Scenarios {
		d.ids = append(d.ids, s.ID)
	}
	for id := range e.Scenarios {
		d.ids = append(d.ids, id)
	}
	for _, tiebreak := range e.Game.Profile().Tiebreaks() {
		d.spent = append(d.spent, string(tiebreak))
	}
	serials := map[string]string{}
	for _, part := range base.Parts {
		p := d.add(part)
		if part.Field != "" {
			serials[part.Field], d.spent = p.serial, append(d.spent, part.Field)
		}
	}
	for _, p := range d.Parts {
		p.shares, p.opposite = serials[p.value.Shares], serials[p.value.Opposite]
	}
	return d
}

func (d *Draft) add(part scoring.Part) *Part {
	d.serials++
	p := &Part{draft: d, value: part, typed: typing{}, serial: strconv.Itoa(d.serials), scale: scaleOf(part.Scale),
		uneven: part.Value[0] != part.Value[1], markers: part.Pieces(), several: part.Count == 1}
	if part.Kind == scoring.Counters {
		p.value.Count = part.Pieces()
	}
	d.Parts = append(d.Parts, p)
	return p
}

func (d *Draft) find(serial string) *Part {
	if i := slices.IndexFunc(d.Parts, func(p *Part) bool { return p.serial == serial }); i >= 0 {
		return d.Parts[i]
	}
	return nil
}

// Full reports whether the scenario has all the parts that it may.
func (d *Draft) Full() bool { return len(d.Parts) >= mostParts }

// Add puts a new part at the end.
func (d *Draft) Add(k Kind) *Part { return d.add(k.fresh) }

// Remove takes a part out. Those that drew on its pool get one of their own, of its size.
func (d *Draft) Remove(p *Part) {
	i := slices.Index(d.Parts, p)
	p.oppose(nil)
	d.Parts, d.removed = slices.Delete(d.Parts, i, i+1), append(d.removed, removal{p, i})
	for _, q := range d.Parts {
		if q.shares == p.serial {
			q.shares, q.value.Count = "", p.value.Count
		}
	}
}

// CanPutBack reports whether a removed part can be put back.
func (d *Draft) CanPutBack() bool { return len(d.removed) > 0 && !d.Full() }

// PutBack returns the part last removed to its place, with all that was typed in it.
func (d *Draft) PutBack() *Part {
	last := d.removed[len(d.removed)-1]
	d.removed = d.removed[:len(d.removed)-1]
	d.Parts = slices.Insert(d.Parts, min(last.from, len(d.Parts)), last.part)
	if d.find(last.part.shares) == nil {
		last.part.shares = ""
	}
	return last.part
}

// Shift moves a part down the slip, or up for a negative number, as far as there is room.
func (d *Draft) Shift(p *Part, by int) {
	i := slices.Index(d.Parts, p)
	to := within(i+by, len(d.Parts)-1)
	d.Parts = slices.Insert(slices.Delete(d.Parts, i, i+1), to, p)
}

// Fields implements FieldSet.
func (d *Draft) Fields() []Field { return d.typed.fields(d.bindings()) }

// Set implements FieldSet.
func (d *Draft) Set(key Key, text string) { d.typed.set(d.bindings(), key, text) }

// figuresInLabel is how the label of a yes-or-no rule tells the writer of a file which figure is which.
var figuresInLabel = regexp.MustCompile(` \(1\b.*\b0\b.*\)$`)

func (d *Draft) bindings() []binding {
	v := d.value
	all := []binding{needed(NameKey, "Name", &v.Name, "Give the scenario a name.")}
	for i, rule := range v.HouseRules {
		key, at := Key("rule-"+rule.ID), &v.HouseRules[i].Value
		if rule.Min == 0 && rule.Max == 1 {
			set := func(on bool) { *at = map[bool]int{true: 1}[on] }
			all = append(all, tick(key, figuresInLabel.ReplaceAllString(rule.Label, ""), *at == 1, set))
		} else {
			all = append(all, whole(key, rule.Label, at, rule.Min, rule.Max))
		}
	}
	briefing := paragraphs("briefing", "Briefing", &v.Briefing).hinted("How to set the table up")
	caution := words("unconfirmed", "Still to check against the event pack", &v.Unconfirmed)
	caution.Control = Paragraphs
	for _, b := range d.scale.bindings("Scale the whole score") {
		all = append(all, b.when(len(d.Parts) > 0))
	}
	return append(all,
		choice("rounding", "A half in the total is", &v.Rounding, Option{"Rounded down", string(scoring.RoundDown)},
			Option{"Rounded up", string(scoring.RoundUp)}).when(len(d.Parts) > 0),
		briefing, words("credit", "Credit", &v.Credit), caution.hinted("Blank once all is checked"))
}

// Fault is what keeps a draft from being saved.
type Fault struct {
	// Part is nil for a field of the draft's own.
	Part  *Part
	Field Field
}

func (f *Fault) Error() string {
	if f.Part == nil {
		return f.Field.Label + ": " + f.Field.Fault.Error()
	}
	return fmt.Sprintf("%s, “%s”: %v", f.Part.Title(), f.Field.Label, f.Field.Fault)
}

// Read gives the scenario. The error is a *Fault when one field is to blame.
func (d *Draft) Read() (*scoring.Scenario, error) {
	if field, faulty := FirstFault(d); faulty {
		return nil, &Fault{Field: field}
	}
	for _, p := range d.Parts {
		if field, faulty := FirstFault(p); faulty {
			return nil, &Fault{Part: p, Field: field}
		}
	}
	s := d.build()
	scores := func(p scoring.Part) bool { return p.Kind != scoring.Tally }
	if d.rules.Game.Profile().Armies && !slices.ContainsFunc(s.Parts, scores) {
		return nil, ErrNoScore
	}
	return s, s.Validate()
}

func (d *Draft) build() *scoring.Scenario {
	s := d.value.Clone()
	s.ID = cmp.Or(s.ID, free(slug(s.Name, "scenario"), func(id string) bool { return slices.Contains(d.ids, id) }))
	fields, spent := map[string]string{}, slices.Clone(d.spent)
	for _, p := range d.Parts {
		field := p.value.Field
		if p.units {
			field = unitsField
		} else if field == "" && p.value.Kind != scoring.KillsMargin {
			field = free(slug(p.value.Label, "part"), func(f string) bool { return slices.Contains(spent, f) || reserved(f) })
		}
		fields[p.serial], spent = field, append(spent, field)
	}
	s.Parts, s.Scale = nil, nil
	if len(d.Parts) > 0 {
		s.Scale = d.scale.built()
	}
	for _, p := range d.Parts {
		part := p.built()
		part.Field, part.Shares, part.Opposite = fields[p.serial], fields[p.shares], fields[p.opposite]
		s.Parts = append(s.Parts, part)
	}
	return s
}

// reserved reports whether a field is one that every slip has.
func reserved(field string) bool {
	probe := scoring.Scenario{ID: "probe", Name: "Probe", Rounding: scoring.RoundDown,
		Parts: []scoring.Part{{Kind: scoring.Tally, Field: field, Label: field}}}
	return probe.Validate() != nil
}

// SampleSum invents a game of a scenario with parts, and gives each player's sum and then the verdict.
// The same seed gives the same game.
func SampleSum(e *scoring.Event, rules scoring.Rules, seed uint64) (sums [2]string, verdict string, err error) {
	slip := rules.Game.Invent(e, rules, make([]scoring.PlayerID, len(sums)), rand.New(rand.NewPCG(seed, 1)))
	result, err := rules.Score(slip, len(sums))
	if err != nil {
		return sums, "", err
	}
	for seat := range sums {
		sums[seat] = strings.Join(rules.Explain(result, seat), "\n")
	}
	return sums, result.Verdict(scoring.SeatNames(len(sums))), nil
}
