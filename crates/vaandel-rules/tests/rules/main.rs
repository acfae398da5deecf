//! Tests of the rules library, through its public interface.

mod agreement;
mod allocation;
mod basic;
mod endings;
mod hash;
mod notation;
mod outside;
mod perft;
mod random;
mod reference;
mod repetition;
mod settings;
mod start;
mod table;
mod views;
