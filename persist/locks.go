package persist

import (
	"errors"
	"slices"
)

// A transaction locks only what it touches, and always in this order, so that
// no two can each be waiting for the other:
//
//  1. things by name, such as a table or a player's name, in one call of lock;
//  2. accounts, in one call of lockAccounts. That covers all that is filed
//     under an account or its histories;
//  3. tallies, which the commit sees to.
//
// SQLite has one writer and locks nothing, but it holds a transaction to the
// order too, so that any test finds a mistake.

var errLockOrder = errors.New("locks taken out of order")

// held is what a transaction has locked.
type held struct {
	names    []string
	accounts []AccountID
}

// lock takes locks by name, such as "table/PCHPFV". The thing need not exist.
func (q *session) lock(names ...string) {
	if fresh := notIn(q.held.names, names); len(fresh) > 0 {
		if len(q.held.names)+len(q.held.accounts) > 0 {
			q.fail(errLockOrder)
		}
		q.held.names = fresh
		q.add(q.link.lock(fresh)...)
	}
}

// lockAccounts locks the accounts that the ids stand for, whatever merges are under way. It ignores 0.
func (q *session) lockAccounts(ids ...AccountID) {
	if fresh := notIn(q.held.accounts, notIn([]AccountID{0}, ids)); len(fresh) > 0 {
		if len(q.held.accounts) > 0 {
			q.fail(errLockOrder)
		}
		q.held.accounts = fresh
		q.add(q.link.lockAccounts(fresh)...)
	}
}

func notIn[T comparable](held, wanted []T) []T {
	return slices.DeleteFunc(slices.Clone(wanted), func(one T) bool { return slices.Contains(held, one) })
}
