package view

import (
	"testing"
	"time"
)

func TestTheClockInMinutesNeverSaysNoughtWithTimeLeft(t *testing.T) {
	now := time.Date(2027, 1, 9, 10, 0, 0, 0, time.UTC)
	for left, want := range map[time.Duration]string{
		2 * time.Hour: "2 h 00 min", 65*time.Minute - time.Second: "1 h 05 min", 59 * time.Minute: "59 min",
		time.Second: "1 min", 0: "0 min", -59 * time.Second: "0 min", -190 * time.Second: "+3 min",
	} {
		if got := (Clock{Ends: now.Add(left)}).Read(now).Minutes; got != want {
			t.Errorf("%v reads %q, want %q", left, got, want)
		}
	}
}
