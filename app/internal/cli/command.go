package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/app/internal/desk"
	"muster/internal/wholefile"
)

// command makes a command whose arguments are counted, and completed in the shell, from its usage line:
// NAME is needed, [NAME] may be left out, and NAME... may be repeated.
func command(use, short string, do func(args []string) error) *cobra.Command {
	params := strings.Fields(use)[1:]
	repeats := strings.HasSuffix(use, "...")
	return &cobra.Command{
		Use: use, Short: short,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < len(params) && !strings.HasPrefix(params[len(args)], "[") {
				return fmt.Errorf("%s is missing.", strings.TrimSuffix(params[len(args)], "..."))
			}
			if len(args) > len(params) && !repeats {
				return fmt.Errorf("%q is one argument too many. A name with spaces needs quotation marks.", args[len(params)])
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) < len(params) {
				switch strings.Trim(params[len(args)], "[]") {
				case "EVENT", "BACKUP":
					return []string{strings.TrimPrefix(desk.Extension, ".")}, cobra.ShellCompDirectiveFilterFileExt
				case "FILE", "OUT", "LEAGUE":
					return nil, cobra.ShellCompDirectiveDefault
				}
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			err := do(args)
			if _, misused := errors.AsType[misuse](err); err == nil || misused {
				return err
			}
			return refusal{err}
		},
	}
}

// must is for cobra's checks that a flag exists. Every run builds every command, so no test passes with a slip in one.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func require(cmd *cobra.Command, flags ...string) {
	for _, flag := range flags {
		must(cmd.MarkFlagRequired(flag))
	}
}

// offer completes a flag in the shell. choices is called only then, so that no other run pays for it.
func offer(cmd *cobra.Command, flag string, choices func() []string) {
	must(cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return choices(), cobra.ShellCompDirectiveNoFileComp
	}))
}

// given gives a flag's value, or nil when the flag was left out.
func given[T any](cmd *cobra.Command, flag string, value *T) *T {
	if cmd.Flags().Changed(flag) {
		return value
	}
	return nil
}

func wholeNumber(param, word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0, misusef("%s must be a whole number, not %q.", param, word)
	}
	return n, nil
}

// largestInput is far above the archive of the largest event, and stops a wrong file from filling the memory.
const largestInput = 256 << 20

// readFile reads a FILE argument, where - is standard input.
func (r *run) readFile(path string) (data []byte, err error) {
	from := r.In
	if path == "-" {
		path = "Standard input"
	} else {
		file, failed := os.Open(path)
		if failed != nil {
			return nil, fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(failed))
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		from = file
	}
	if data, err = io.ReadAll(io.LimitReader(from, largestInput+1)); err != nil {
		return nil, fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(err))
	}
	if len(data) > largestInput {
		return nil, fmt.Errorf("%s is over %d MB, which is more than Muster reads.", path, largestInput>>20)
	}
	return data, nil
}

// readText is readFile for JSON, which Windows tools save with a byte order mark or as UTF-16.
func (r *run) readText(path string) ([]byte, error) {
	data, err := r.readFile(path)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, fmt.Errorf("%s could not be read as text: %w.", path, err)
	}
	return data, nil
}
