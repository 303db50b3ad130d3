package desk

import (
	"errors"
	"fmt"
	"io"
	"os"

	"muster/internal/logo"
	"muster/internal/wholefile"
	"muster/scoring"
)

// ReadLogo makes a logo of the picture in a file.
func ReadLogo(path string) (scoring.Logo, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, logo.LargestFile+1))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return scoring.Logo{}, fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(err))
	}
	return logo.Read(data)
}

// SetLogo gives the event a logo, in place of any that it has.
func SetLogo(l scoring.Logo) Action {
	return action(func(e *scoring.Event) (string, error) {
		e.Logos = []scoring.Logo{l}
		return "Set the logo", nil
	})
}

// RemoveLogo leaves the event with no logo.
func RemoveLogo() Action {
	return action(func(e *scoring.Event) (string, error) {
		e.Logos = nil
		return "Removed the logo", nil
	})
}
