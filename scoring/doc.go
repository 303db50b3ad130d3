// Package scoring holds the rules of an event: its players, rounds and slips,
// the scenarios and scoring systems that turn a slip into points, and the
// standings and awards that follow. It does no I/O, and no float holds a score.
//
// Seats are numbered from 1 wherever a slip or a sentence names one. A slice
// with a value for each seat is in seat order.
package scoring
