//! Which mistakes a program for a graph can make.

use super::Graph;
use super::catalogue::{Body, Question, Shape};
use crate::boards::MakeMistakes;
use crate::error::InputError;
use crate::search::engine::Count;
use crate::search::mistakes::{Mistake, overruns};

/// On fewer nodes, neither a recursion nor a list for a queue can overrun.
const MANY_NODES: usize = 1000;

impl MakeMistakes for Graph {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        use Question::{Acyclic, AtDistance, Bipartite, Centre, Components, Farthest};
        use Question::{Orders, Parents, Reach};
        let rules = self.rules();
        let question = rules.question;
        let has_many_nodes = *rules.bounds.nodes.end() >= MANY_NODES;
        // Between two nodes of a forest there is one path, however it is searched.
        let seeks_distances = rules.bounds.shape != Shape::Forest
            && (question.is_of_path() || matches!(question, AtDistance | Farthest));
        match mistake {
            Mistake::CountsMoves => rules.count == Count::Cells,
            Mistake::CountsCells => question.is_of_path() && rules.count == Count::Moves,
            Mistake::UsesStack => seeks_distances || question == Centre,
            Mistake::MarksOnDequeue => seeks_distances || question == Components,
            Mistake::SlowDequeue => question == AtDistance,
            Mistake::DeepRecursion => {
                has_many_nodes && matches!(question, Components | Parents | Bipartite)
            }
            Mistake::OneWayEdges => !self.directed && rules.can_turn(),
            Mistake::TwoWayEdges => self.directed && question != Acyclic,
            Mistake::OneComponent => matches!(question, Bipartite | Acyclic),
            Mistake::UnsortedNeighbours | Mistake::MarksOnPush => question == Orders,
            Mistake::CountsStart => question == Reach,
            Mistake::SkipsLoneNodes => question == Components && rules.body != Body::Matrix,
            Mistake::RevisitsStart | Mistake::UnsortedOutput => question == AtDistance,
            Mistake::LastOnTie => question == Centre,
            _ => false,
        }
    }

    fn has_four_moves(&self) -> bool {
        false
    }

    fn overruns(&self, mistake: Mistake) -> bool {
        let space = &mut self.space(self.rules().question);
        match mistake {
            Mistake::DeepRecursion => overruns::recursion_is_too_deep(space),
            Mistake::SlowDequeue => overruns::shifts_are_too_many(space),
            _ => false,
        }
    }
}

impl Graph {
    /// The graph as a program with this mistake has it.
    pub fn misread(self, mistake: Mistake) -> Result<Self, InputError> {
        let rules = self.rules();
        // A search for a cycle that sets out from the first node meets only these.
        let misses_cycles = mistake == Mistake::OneComponent && rules.question == Question::Acyclic;
        let reached = misses_cycles.then(|| self.ask(Question::Reach));
        let mut draft = self.into_draft();
        if let Some(mut reached) = reached {
            reached.sort_unstable();
            draft.edges.retain(|[from, _]| reached.binary_search(from).is_ok());
        }
        if matches!(mistake, Mistake::OneWayEdges | Mistake::TwoWayEdges) && rules.can_turn() {
            draft.directed = mistake == Mistake::OneWayEdges;
        }
        Self::new(rules, draft)
    }
}
