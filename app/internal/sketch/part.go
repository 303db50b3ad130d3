package sketch

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// unitsField is the tally that a system's bonus for scoring units reads.
const unitsField = "units"

// Part is one part of a draft. Its lists are replaced and never changed, as they may be a built-in scenario's.
type Part struct {
	draft *Draft
	// value.Field is blank until the part has been saved, and never changes afterwards: slips are stored under it.
	value scoring.Part
	typed typing
	// serial tells the part from the others, whatever it is called and wherever it is moved.
	serial string
	// shares and opposite are serials.
	shares, opposite string
	uneven, units    bool
	// several keeps a saved list of one marker a list.
	several bool
	markers int
	scale   scale
}

// Title is what the part is called.
func (p *Part) Title() string { return cmp.Or(p.value.Title(scoring.SeatNames(2)), "Unnamed") }

// Fields implements FieldSet.
func (p *Part) Fields() []Field { return p.typed.fields(p.bindings()) }

// Set implements FieldSet.
func (p *Part) Set(key Key, text string) { p.typed.set(p.bindings(), key, text) }

func (p *Part) bindings() []binding {
	v := &p.value
	all := []binding{needed("label", "Called", &v.Label, "Give the part a name.").hinted("{1} and {2} are the players")}
	switch v.Kind {
	case scoring.Counters:
		all = slices.Concat(all, p.worth("VP for each"), p.counters())
	case scoring.Marker:
		all = slices.Concat(all, p.worth("VP for each"), p.markerFields())
	case scoring.Contest:
		area := list(areaKey, "Left, top, width, depth", &v.Area, scoring.BoardWidth, fitsBoard,
			"Type four figures in inches, such as 24, 18, 24, 12, for an area within the board of 72 by 48.")
		all = append(slices.Concat(all, p.worth("VP for holding it")), area)
	case scoring.Bluffs:
		all = append(all, p.bluffs()...)
	case scoring.Total:
		zone := choice("zone", "Drawn in", &v.Zone, ownHalf, opponentHalf, Option{"The centre", string(scoring.CentreCircle)})
		all = slices.Concat(all, p.worth("VP for each"), p.nouns(true), []binding{zone}, p.scale.bindings("Scale the totals"))
	case scoring.Tally:
		all = append(all, flag("units", "It counts the scoring units", &p.units).
			vetted(p.vetUnits).when(v.Field == "" && p.draft.rules.Game.Profile().Armies))
	case scoring.KillsMargin:
		return append(slices.Concat(all, p.worth("VP for the lead")),
			whole("percent", "Lead needed, in % of the army size", &v.Percent, 1, 100))
	}
	return append(all, p.oppositeField())
}

var (
	ownHalf      = Option{"A player's own half", string(scoring.OwnHalf)}
	opponentHalf = Option{"The opponent's half", string(scoring.OpponentHalf)}
)

func (p *Part) worth(label string) []binding {
	v := &p.value.Value
	first := bind(Field{Key: "value", Control: Figure, Label: label}, &v[0], scoring.Halves.String, parseWorth)
	second := bind(Field{Key: "second", Control: Figure, Label: "VP to Player 2 instead"}, &v[1],
		scoring.Halves.String, parseWorth)
	return []binding{
		first.vetted(func() error {
			return unless(p.built().Value != scoring.Worth{}, "It must be worth at least ½ VP. For no VP, add a tally.")
		}),
		flag("uneven", "Worth another amount to Player 2", &p.uneven),
		second.when(p.uneven),
	}
}

func (p *Part) nouns(apply bool) []binding {
	return []binding{
		needed("one", "One is a", &p.value.One, "Say what one is called, such as “marker”.").when(apply),
		needed("many", "Several are", &p.value.Many, "Say what several are called, such as “markers”.").when(apply),
	}
}

func (p *Part) places() binding {
	f := Field{Key: placesKey, Label: "Places, in inches", Hint: "12, 24; 60, 24"}
	return bind(f, &p.value.At, formatPlaces, parsePlaces).then(func() { delete(p.typed, pileCountKey) })
}

func (p *Part) counters() []binding {
	v, own := &p.value, p.shares == ""
	pools := p.others("Its own", func(q *Part) bool { return q.ownsPool() || q.serial == p.shares })
	heaps := len(v.At)
	return slices.Concat(
		[]binding{whole("count", "How many there are", &v.Count, 1, mostPieces).then(p.respread).when(own)},
		p.nouns(true),
		[]binding{
			flag("each", "Each player has that many to take", &v.EachSeat).when(own),
			choice("shares", "Pool of counters", &p.shares, pools...).when(len(pools) > 1).vetted(func() error {
				owner := p.draft.find(p.shares)
				return unless(owner == nil || owner.ownsPool(), "That part has no common pool of its own now. Choose another.")
			}),
			whole(pileCountKey, "Number of piles", &heaps, 0, mostPieces).then(func() { p.pile(heaps) }).when(own),
			p.places().when(own),
			list(pilesKey, "In each pile", &v.Piles, mostPieces, func([]int) bool { return true },
				"Type a number of counters for each pile, such as 1, 3, 3.").hinted("Spread evenly").
				vetted(p.vetPiles).when(own && !v.EachSeat),
			choice("zone", "Held ones are in", &v.Zone, Option{"Either half", ""}, ownHalf, opponentHalf),
		})
}

func (p *Part) ownsPool() bool {
	return p.value.Kind == scoring.Counters && p.shares == "" && !p.value.EachSeat
}

// respread gives up piles that were made for another number of counters, unless they were typed here.
func (p *Part) respread() {
	if _, typed := p.typed[pilesKey]; !typed && !p.pilesAddUp() {
		p.value.Piles = nil
	}
}

// pilesAddUp allows for counters that start on units, in a part with a zone.
func (p *Part) pilesAddUp() bool {
	left := p.value.Count
	for _, size := range p.value.Piles {
		left -= size
	}
	return left == 0 || left > 0 && p.value.Zone != ""
}

func (p *Part) vetPiles() error {
	if _, typed := p.typed[pilesKey]; !typed || p.value.Piles == nil {
		return nil
	}
	return unless(len(p.value.Piles) == len(p.value.At) && p.pilesAddUp(), fmt.Sprintf(
		"Give a figure for each pile, %d of them adding up to %d, or leave this blank.", len(p.value.At), p.value.Count))
}

func (p *Part) markerFields() []binding {
	count := whole("count", "How many there are", &p.markers, 1, mostPieces).then(func() {
		if p.markers > 1 {
			p.value.One, p.value.Many = cmp.Or(p.value.One, "marker"), cmp.Or(p.value.Many, "markers")
		}
	})
	return slices.Concat([]binding{count}, p.nouns(p.markers > 1 || p.several), []binding{
		flag("destructible", "Any but the first can be destroyed", &p.value.Destructible).when(p.markers > 1),
		p.places(),
	})
}

func (p *Part) bluffs() []binding {
	v := &p.value
	some := func(faces []int) bool { return len(faces) > 0 && len(faces) <= mostFaces }
	rising := func(turns []int) bool {
		return slices.IsSorted(turns) && !slices.Contains(turns, 0) && len(slices.Compact(slices.Clone(turns))) == len(turns)
	}
	return []binding{
		list("faces", "Faces in each half", &v.Faces, 9, some,
			fmt.Sprintf("List 1 to %d counters, each worth 0 to 9, such as 2, 1, 0.", mostFaces)),
		list("turns", "Flipped in turns", &v.Turns, scoring.MaxFigure, rising, "List the turns in order, such as 2, 3, 4.").
			hinted("All at once").vetted(func() error {
			return unless(len(v.Turns) == 0 || len(v.Turns) == len(v.Faces),
				fmt.Sprintf("Give a turn for each counter, %d in all, or leave this blank.", len(v.Faces)))
		}),
		p.places(),
	}
}

func (p *Part) vetUnits() error {
	rival := func(q *Part) bool { return q != p && (q.units || q.value.Field == unitsField) }
	return unless(!p.units || !slices.ContainsFunc(p.draft.Parts, rival), "Another part counts the scoring units already.")
}

// others offers none, and then each other part that fits.
func (p *Part) others(none string, fits func(*Part) bool) []Option {
	options := []Option{{Label: none}}
	for i, q := range p.draft.Parts {
		if q != p && fits(q) {
			options = append(options, Option{strconv.Itoa(i+1) + ". " + q.Title(), q.serial})
		}
	}
	return options
}

func (p *Part) oppositeField() binding {
	twins := p.others("The same part", func(q *Part) bool { return q.value.Kind == p.value.Kind })
	chosen := p.opposite
	if p.draft.find(chosen) == nil || chosen == p.serial {
		chosen = ""
	}
	return choice("opposite", "From the other seat it is", &chosen, twins...).
		then(func() { p.oppose(p.draft.find(chosen)) }).vetted(p.vetOpposite).when(len(twins) > 1)
}

// oppose pairs two parts both ways, and frees whichever they were paired with. The twin may be nil.
func (p *Part) oppose(twin *Part) {
	for _, q := range p.draft.Parts {
		if q == p || q.opposite == p.serial || twin != nil && q.opposite == twin.serial {
			q.opposite = ""
		}
	}
	if twin != nil {
		p.opposite, twin.opposite = twin.serial, p.serial
	}
}

func (p *Part) vetOpposite() error {
	shape := func(q *Part) []any {
		b := q.built()
		return []any{b.Count, q.shares, b.EachSeat, b.Destructible, listed(b.Faces), listed(b.Turns), b.Scale}
	}
	if twin := p.draft.find(p.opposite); twin != nil && !reflect.DeepEqual(shape(p), shape(twin)) {
		return errors.New("It must have the same number and options as " + twin.Title() + ". Only VP and places may differ.")
	}
	return nil
}

// built gives the part without its field and its links to others, which only the draft can supply.
func (p *Part) built() scoring.Part {
	b := p.value
	if !p.uneven {
		b.Value[1] = b.Value[0]
	}
	b.Scale = p.scale.built()
	if p.shares != "" {
		b.Count, b.EachSeat = 0, false
	}
	if b.Kind == scoring.Marker {
		b.Count = p.markers
		if p.markers == 1 && !p.several {
			b.Count = 0
		}
	}
	if len(b.Piles) != len(b.At) {
		b.Piles = nil
	}
	return b
}

// slug makes an id out of a name, or gives the stand-in if no letter of it will do.
func slug(name, standIn string) string {
	const longest = 40
	pieces := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	if len(pieces) > 1 && pieces[0] == "the" {
		pieces = pieces[1:]
	}
	id := strings.Join(pieces, "-")
	return cmp.Or(id[:min(len(id), longest)], standIn)
}

// free numbers a stem until it is not taken.
func free(stem string, taken func(string) bool) string {
	id := stem
	for n := 2; taken(id); n++ {
		id = fmt.Sprint(stem, "-", n)
	}
	return id
}

// Draft is the scenario that the part belongs to.
func (p *Part) Draft() *Draft { return p.draft }
