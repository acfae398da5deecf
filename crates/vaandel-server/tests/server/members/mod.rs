//! Accounts, and what members do with them.

mod seats;
