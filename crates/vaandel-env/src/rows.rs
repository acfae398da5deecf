use crate::{Action, Error, observation};

/// The caller's buffers, with an observation and a mask for each of some games. They are only ever
/// written, and whole, so what they held does not matter.
#[derive(Debug)]
pub struct Rows<'a> {
    observations: &'a mut [u8],
    masks: &'a mut [bool],
    observation_size: usize,
}

impl<'a> Rows<'a> {
    /// Checks that both buffers have `rows` rows. The size of an observation says how many recent
    /// plies it gets.
    pub fn new(
        rows: usize,
        observations: &'a mut [u8],
        masks: &'a mut [bool],
    ) -> Result<Self, Error> {
        let observation_size = observations.len().checked_div(rows).unwrap_or(0);
        if !observation::is_size(observation_size) || observation_size * rows != observations.len()
        {
            return Err(Error::Size { what: "observed bytes", found: observations.len(), rows });
        }
        if masks.len() != rows * Action::COUNT {
            return Err(Error::Size { what: "mask entries", found: masks.len(), rows });
        }
        Ok(Self { observations, masks, observation_size })
    }

    pub(crate) fn len(&self) -> usize {
        self.masks.len() / Action::COUNT
    }

    /// Runs of `rows` rows, for threads to share.
    pub(crate) fn chunks(
        self,
        rows: usize,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        let observation_size = self.observation_size;
        let observations = self.observations.chunks_mut(rows * observation_size);
        let runs = observations.zip(self.masks.chunks_mut(rows * Action::COUNT));
        runs.map(move |(observations, masks)| Self { observations, masks, observation_size })
    }

    /// Each row's observation, and its mask, which is empty.
    pub(crate) fn each(self) -> impl Iterator<Item = (&'a mut [u8], &'a mut [bool])> {
        self.masks.fill(false);
        let observations = self.observations.chunks_exact_mut(self.observation_size);
        observations.zip(self.masks.chunks_exact_mut(Action::COUNT))
    }
}
