//go:build !windows

package system

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

// PrintKeepsFile is true where the file must outlast the call to Print.
const PrintKeepsFile = false

// Print sends a PDF at an absolute path to the default printer, on one side of the paper, as slips are cut up.
func Print(path string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	lp := exec.CommandContext(ctx, "lp", "-o", "sides=one-sided", path)
	lp.WaitDelay = time.Second
	said, err := lp.CombinedOutput()
	switch said = bytes.TrimSpace(said); {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("this computer has no lp command")
	case err != nil && len(said) > 0:
		return fmt.Errorf("%s (%w)", said, err)
	}
	return err
}
