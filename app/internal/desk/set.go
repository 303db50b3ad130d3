package desk

import (
	"muster/app/internal/library"
	"muster/app/internal/settings"
	"muster/scoring"
)

// Set changes settings by their keys. A system or a scenario that they name may be one of own.
func Set(changes settings.Changes, own library.Pack) Action {
	set := changeRules(func(e *scoring.Event) (string, error) {
		if len(changes.Under("phones")) > 0 {
			return "", refuse(Unreadable, `The settings for phones are outside the history, so they take a "muster set" `+
				"of their own.")
		}
		v := settings.Of(e)
		changes.Under("system").Apply(&v)
		if err := chooseSystem(e, v.System, own); err != nil {
			return "", err
		}
		// An event that becomes one for teams starts from their usual rules.
		changes.Under("teams.size").Apply(&v)
		if v.Teams.Size != e.Settings.Teams.Size {
			e.Settings.Teams = sized(e.Settings.Teams, v.Teams.Size)
		}
		v = settings.Of(e)
		changes.Apply(&v)
		if len(changes.Under("rounds")) == 0 {
			v.Rounds = len(v.Schedule)
		}
		e.Settings = v.Clone()
		e.Settings.Name = scoring.Tidy(v.Name)
		borrowScenarios(e, v.Schedule, own)
		return "Set " + changes.String(), e.SetSchedule(v.Schedule, v.Rounds)
	})
	if len(changes.Under("system")) > 0 {
		return set.backedUp("before a change of rules")
	}
	return set
}

// SetPhonesByKey saves changes to the settings for phones. Its words are empty when nothing changed.
func (d *Desk) SetPhonesByKey(changes settings.Changes) (words string, err error) {
	err = d.SetPhones(func(p *PhoneSettings) {
		v := settings.Values{Phones: p.typed()}
		changes.Apply(&v)
		if v.Phones != p.typed() {
			words = "Changed the settings for phones"
		}
		p.Wifi, p.Password, p.Message = v.Phones.Wifi, v.Phones.Password, v.Phones.Message
	})
	return words, err
}

// ForPhones reports whether changes are all to the settings for phones, which move nobody.
func ForPhones(changes settings.Changes) bool { return len(changes.Under("phones")) == len(changes) }

func (p PhoneSettings) typed() settings.Phones {
	return settings.Phones{Wifi: p.Wifi, Password: p.Password, Message: p.Message}
}

// ByKey lists every setting with its value and its meaning.
func (s *Snapshot) ByKey() ([]settings.Setting, error) {
	v := settings.Of(s.Event)
	v.Phones = s.Phones.typed()
	return v.List()
}
