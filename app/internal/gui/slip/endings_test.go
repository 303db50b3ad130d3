package slip_test

import "testing"

func TestNeitherPlayerComes(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Tap("Both did not show")
	u.Sees("Neither Ana Abbot nor Ben Brook came")
	u.view.Save()
	u.savedOnce("no_show", "[1,2]")
	saved := u.view.State.Slip
	u.view.Load(&saved)
	if !u.view.State.Slip.NeitherCame {
		t.Fatalf("it came back as %s", u.view.State.Slip.Fields())
	}
}
