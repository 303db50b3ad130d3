package form

import (
	"encoding/json"
	"errors"
	"maps"

	"muster/scoring"
)

// Game is the part of a form that belongs to one game: the scenario's own boxes. It keeps nothing between calls.
type Game interface {
	// Load gives the values that show the facts of a saved slip. With no facts it gives those that a slip starts with.
	Load(scoring.Facts) (Values, error)
	// Read lays the boxes out as the values call for, and gives the facts as far as they go. It changes no value.
	Read(Values) Reading
}

// Reading is what a Game makes of its boxes. The Form finds the blanks, and what a box does not take.
type Reading struct {
	// Sections are new each time, as the Form writes in them. Closing ones follow the kills and the totals.
	Sections, Closing []Section
	// Facts take blanks as nothing, so that the sum can follow what is typed.
	Facts scoring.Facts
	// Faults and Doubts may be nil.
	Faults, Doubts Notes
	Shapes         []scoring.Shape
	// Early is true when what the rules refuse is wrong even while boxes are blank.
	Early bool
	// InPlay, when set, is the verdict of a game that is still being played. Its slip is Unfinished, and has no score.
	InPlay string
	// Untouched is true while nothing that scores has been entered. A conceded game may be saved like that.
	Untouched bool
}

// Blamer is a Game that can place a refusal more closely than at every box of its field.
type Blamer interface {
	// Blame gives the faults that stand for a refusal. With none it is placed as usual.
	Blame(Values, *scoring.FieldError) Notes
}

// Totalled is a Game whose slip can be given as its totals alone.
type Totalled interface {
	// Aside is Read for what is still asked when the board is not.
	Aside(Values) Reading
}

// Clickable is a Game whose picture takes clicks.
type Clickable interface {
	// Click edits the values for a click on one of the Reading's shapes.
	Click(Values, scoring.Shape)
}

// Form is the slip of one table. It is never changed, so any goroutine may use it.
type Form struct {
	Table
	game Game
}

// New makes the form of a table.
func New(t Table, game Game) *Form { return &Form{Table: t, game: game} }

// Load gives the values that show a saved slip, or a blank one for nil. If it fails, they show what could be read.
func (f *Form) Load(saved *scoring.Slip) (Values, error) {
	if saved == nil || IsStandIn(*saved) {
		saved = &scoring.Slip{}
	}
	v, err := f.game.Load(saved.Facts)
	v = v.Clone()
	v.SetFigures(vpField, saved.VP)
	v.SetFigures(tpField, saved.TP)
	v.SetFigures(killsField, saved.Kills)
	v.Set(reasonKey, saved.ByHand)
	loadEndings(v, saved)
	if saved.Provisional {
		v[provisionalKey] = Ticked
	}
	if saved.Kills != nil && f.NoKills {
		v[killsKept] = Ticked
	}
	switch {
	case saved.ByHand != "":
		v[EntryKey] = ByHand
		if _, is := f.game.(Handed); is && len(saved.Facts) == 0 {
			v[BareKey] = Ticked
		}
		for field, value := range saved.Facts {
			v[reasonKey.Carried(field)] = string(value)
		}
	case saved.VP != nil && !f.Rules.Plain():
		v[EntryKey] = TotalsOnly
	}
	return v, err
}

// Click gives the values after a click on a shape of the picture.
func (f *Form) Click(v Values, shape scoring.Shape) Values {
	v = v.Clone()
	if game, ok := f.game.(Clickable); ok && shape.Field != "" {
		game.Click(v, shape)
	}
	return v
}

// Evaluate lays the slip out as the values call for, checks it, and scores it as far as it goes.
func (f *Form) Evaluate(v Values) State {
	s := State{Faults: Notes{}, Doubts: Notes{}, Endings: f.endingFields(), Ways: f.wayFields()}
	for _, fields := range [][]Field{s.Endings, s.Ways} {
		for i := range fields {
			s.take(&fields[i], v)
		}
	}
	s.Slip = scoring.Slip{Conceded: s.seatOf(Conceded), Provisional: s.optionOf(provisionalKey) == Ticked}
	s.Slip.TimedOut, s.Slip.BothTimedOut = s.seatsOf(TimedOut)
	s.Slip.NoShow, s.Slip.NeitherCame = s.seatsOf(NoShow)
	f.refuseOrganisers(&s, v)
	early := true
	if s.Slip.NoShow == 0 {
		early = f.read(&s, v)
	}
	if s.inPlay == "" {
		f.score(&s, v, early)
	}
	f.judge(&s)
	return s
}

// read fills in the state's boxes and its slip, and reports whether a refusal is certain while boxes are blank.
func (f *Form) read(s *State, v Values) (early bool) {
	way := s.optionOf(EntryKey)
	reading := f.readGame(v, way, s.Slip.Conceded != 0)
	s.Slip.Facts, s.Shapes, s.inPlay = reading.Facts, reading.Shapes, reading.InPlay
	s.Sections = reading.Sections
	common := f.commonRows(&s.Slip, v, way)
	switch last := len(s.Sections) - 1; {
	case len(common) == 0:
	case last >= 0 && s.Sections[last].Title == "":
		s.Sections[last].Rows = append(s.Sections[last].Rows, common...)
	default:
		s.Sections = append(s.Sections, Section{Rows: common})
	}
	s.Sections = append(s.Sections, reading.Closing...)
	for field := range fieldsOf(s.Sections) {
		s.take(field, v)
	}
	for key, fault := range reading.Faults {
		s.Faults.Add(fault.Kind, fault.Text, key)
	}
	maps.Copy(s.Doubts, reading.Doubts)
	f.doubtKills(s)
	return reading.Early && way == ""
}

// readGame reads as much of the game's own boxes as the way of entry asks for.
func (f *Form) readGame(v Values, way string, conceded bool) Reading {
	totalled, canTotal := f.game.(Totalled)
	if handed, is := f.game.(Handed); is && way == ByHand {
		return handed.Beside(v)
	}
	if way != "" {
		var reading Reading
		if canTotal {
			reading = totalled.Aside(v)
		}
		if way == ByHand {
			reading.Facts = f.withHandFacts(reading.Facts, v)
		}
		return reading
	}
	reading := f.game.Read(v)
	if conceded && canTotal && reading.Untouched {
		// Players often pack up a conceded game before anyone notes the board.
		aside := totalled.Aside(v)
		reading.Facts = aside.Facts
		for field := range fieldsOf(reading.Sections) {
			if _, begun := v.Figures(field.Key.Field(), len(f.Names)); !begun {
				field.Need = Optional
			}
		}
		maps.DeleteFunc(reading.Facts, func(field string, _ json.RawMessage) bool {
			_, begun := v.Figures(field, len(f.Names))
			return !begun
		})
	}
	return reading
}

// withHandFacts adds the board of a saved slip that was set by hand, which the form keeps but does not show.
func (f *Form) withHandFacts(facts scoring.Facts, v Values) scoring.Facts {
	for _, part := range f.Rules.Scenario.Parts {
		if kept := v[reasonKey.Carried(part.Field)]; kept != "" && facts != nil && facts[part.Field] == nil {
			facts[part.Field] = json.RawMessage(kept)
		}
	}
	return facts
}

// score gives the state its sum so far, or the fault that the rules find.
func (f *Form) score(s *State, v Values, early bool) {
	slip := s.Slip
	if len(s.Blanks()) > 0 && f.checksTotals(s.optionOf(EntryKey)) {
		slip.VP = nil // The check is of the whole board.
	}
	rules := f.Rules.Among(f.ShortNames())
	result, err := rules.Score(slip, len(f.Names))
	refusal, atField := errors.AsType[*scoring.FieldError](err)
	if atField && refusal.Field == killsField && slip.Kills == nil && s.require(killsField) {
		// Kills that the rules need are a blank like any other, not yet a mistake.
		slip.Kills = make([]int, len(f.Names))
		if f.checksTotals(s.optionOf(EntryKey)) {
			slip.VP = nil
		}
		result, err = rules.Score(slip, len(f.Names))
		refusal, atField = errors.AsType[*scoring.FieldError](err)
	}
	switch {
	case err == nil:
		s.SoFar = result
	case !atField:
		s.Faults.Add(Impossible, err.Error(), WholeSlip)
	case len(s.Faults) == 0 && (early || len(s.Blanks()) == 0):
		f.blame(s, v, refusal)
	}
}

// blame puts a refusal at the boxes that it is about.
func (f *Form) blame(s *State, v Values, refusal *scoring.FieldError) {
	if game, ok := f.game.(Blamer); ok {
		maps.Copy(s.Faults, game.Blame(v, refusal))
	}
	if refusal.Field == killsField {
		f.blameKills(s, refusal)
	}
	if len(s.Faults) > 0 {
		return
	}
	for _, field := range s.Fields() {
		if field.Key.Field() == Key(refusal.Field).Field() {
			s.Faults.Add(Impossible, refusal.Sentence, field.Key)
		}
	}
	if len(s.Faults) == 0 {
		s.Faults.Add(Impossible, refusal.Sentence, WholeSlip)
	}
}

// blameKills marks only the kills that are more than an army. The cursor goes to the first fault to have it retyped,
// so a mark on the other player's box would put the new figure in the wrong column.
func (f *Form) blameKills(s *State, refusal *scoring.FieldError) {
	for seat, kills := range s.Slip.Kills {
		if kills > f.Rules.ArmySize {
			s.Faults.Add(Impossible, refusal.Sentence, KeyOf(killsField, seat+1))
		}
	}
}
