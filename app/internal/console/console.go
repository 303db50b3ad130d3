// Package console lets one program be both a window and a command. Only Windows needs the help:
// a program that opens without a black box behind it has no console of its own.
package console
