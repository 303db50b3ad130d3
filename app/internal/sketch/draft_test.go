package sketch_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"muster/app/internal/sketch"
	"muster/scoring"
)

func event() *scoring.Event {
	game := scoring.KingsOfWar()
	return &scoring.Event{Game: game, System: game.Profile().Systems[0], Settings: scoring.Settings{ArmySize: 2300}}
}

func TestEveryBuiltInScenarioSurvivesHavingItsFieldsRetyped(t *testing.T) {
	for _, s := range scoring.KingsOfWar().Profile().Scenarios {
		d := sketch.New(event(), s)
		sets := []sketch.FieldSet{d}
		for _, p := range d.Parts {
			sets = append(sets, p)
		}
		for _, set := range sets {
			for _, f := range set.Fields() {
				if !f.Hidden {
					set.Set(f.Key, f.Value)
				}
			}
		}
		if got, err := d.Read(); err != nil || !reflect.DeepEqual(got, s) {
			t.Errorf("%s became %+v, %v; want %+v", s.ID, got, err, s)
		}
	}
}

func TestEveryKindIsSoundWhenAddedAndGetsAFieldOfItsOwn(t *testing.T) {
	d := sketch.New(event(), sketch.Blank())
	d.Set(sketch.NameKey, "Loot")
	for _, kind := range d.Kinds() {
		d.Add(kind).Set("label", "Kills")
		d.Add(kind).Set("label", "丘")
	}
	s, err := d.Read()
	if err != nil || len(s.Parts) != 14 || s.ID != "loot-2" {
		t.Fatalf("got %+v, %v", s, err)
	}
	if _, _, err := sketch.SampleSum(event(), event().RulesFor(s), 1); err != nil {
		t.Fatal(err)
	}
}

func TestWhateverIsDoneTheBoardIsDrawnAndAFaultHasItsField(t *testing.T) {
	texts := []string{"", "0", "1", "2", "3", "30", "99", "x", "1.5", "yes", "1, 2", "72, 48; 0, 0", "6-1", "1/3: 6-1"}
	for seed := range uint64(60) {
		random, d := rand.New(rand.NewPCG(seed, 0)), sketch.New(event(), sketch.Blank())
		d.Set(sketch.NameKey, "Any")
		for range 4 {
			d.Add(d.Kinds()[random.IntN(3)*random.IntN(4)])
		}
		for range 40 {
			p := d.Parts[random.IntN(len(d.Parts))]
			f, text := p.Fields()[random.IntN(len(p.Fields()))], texts[random.IntN(len(texts))]
			if f.Control == sketch.Choice {
				text = f.Options[random.IntN(len(f.Options))].Value
			}
			if !f.Hidden {
				p.Set(f.Key, text)
			}
			if grips := d.Grips(); len(grips) > 0 {
				grips[random.IntN(len(grips))].Move(random.IntN(200)-100, random.IntN(200)-100)
			}
			d.Shift(p, random.IntN(3)-1)
			d.Picture()
			_, err := d.Read()
			if _, placed := errors.AsType[*sketch.Fault](err); err != nil && !placed {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}
